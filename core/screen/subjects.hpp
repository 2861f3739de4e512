#pragma once

#include <span>

#include "data/dataset.hpp"
#include "screen/numbering.hpp"

// A subject is whatever several rows were taken from: a patient, a machine, a writer. Here a label of −1 is a
// row without a class, and `others` holds some of the table's other columns.

namespace kernel_smote {

struct SubjectFinding {
  // Rows that share a value are of one subject.
  bool found = false;
  // The values only name the subjects, and measure nothing.
  bool names = false;
  // To choose among columns: how strongly the class keeps to the subjects.
  double weight = 0;
};

// A quick first look. Above 0 if the column repeats as subjects do, and its heading or the class suggests
// them.
double subject_suspicion(std::span<const double> values, std::span<const int> labels,
                         const ColumnHints& hints);

SubjectFinding find_subjects(std::span<const double> values, std::span<const int> labels,
                             const Features& others, const ColumnHints& hints);

}  // namespace kernel_smote
