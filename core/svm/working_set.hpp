#pragma once

#include <vector>

#include "svm/variables.hpp"

namespace kernel_smote {

struct WorkingSet {
  // Ascending. They include the pair that violates optimality the most.
  std::vector<int> rows;
  // How many multipliers of the whole problem are free.
  int free = 0;
};

// Shrinking: leaves out the multipliers that their bounds hold most firmly.
WorkingSet choose_working_set(const Variables& variables, const Extremes& extremes);

}  // namespace kernel_smote
