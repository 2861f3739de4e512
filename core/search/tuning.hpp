#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/held_out.hpp"
#include "search/search.hpp"

namespace kernel_smote {

struct Tuned {
  // Has all of the lesson's rows.
  std::unique_ptr<Trainer> trainer;
  // One for each chosen cell, best first.
  std::vector<CellFit> fits;
  // Its outcomes are left empty.
  StageTuning tuning;
  // A column for each machine of each fit, if the lesson wants them.
  HeldOut held_out;
};

// Chooses cells on the lesson's inner partitions, and fits them again on all of its rows.
Tuned tune(const Trainable& learner, const Lesson& lesson, Selection selection, const Progress& progress);

// How many rounds of the job's relay that takes, with so many rows of each class.
int tuning_rounds(const Trainable& learner, const Job& job, std::span<const double> class_rows);

// About how long that takes on one core.
double tuning_seconds(const Trainable& learner, const Job& job, std::span<const double> class_rows);

}  // namespace kernel_smote
