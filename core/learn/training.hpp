#pragma once

#include <span>
#include <vector>

#include "model/model.hpp"
#include "search/job.hpp"

namespace kernel_smote {

class Learner;

// Scores of training rows from the inner fits that did not see them.
struct OutOfFold {
  std::vector<int> rows;
  std::vector<double> scores;
  // How many rows of the data set each stands for: 1 unless only some were scored.
  std::vector<double> weights;
};

struct Trained {
  Model model;
  std::vector<StageTuning> tuning;
  Counts counts;
  // Two classes only, and only if the lesson wants them. The weights are left empty.
  OutOfFold out_of_fold;
  // The real rows whose multiplier is not 0, in the first stage.
  std::vector<int> support_rows;
};

// Has `learner` learn each stage that the lesson's classes need. The counts go into the result, not the job.
Trained tune_and_fit(const Learner& learner, Lesson lesson, const Progress& progress);

// About how long that takes on one core, with so many rows of each class.
double training_seconds(const Learner& learner, const Job& job, std::span<const double> class_rows);

// How many of its rounds are worth sharing among workers.
int training_rounds(const Learner& learner, const Job& job, std::span<const double> class_rows);

}  // namespace kernel_smote
