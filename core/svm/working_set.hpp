#pragma once

#include <vector>

#include "svm/variables.hpp"

namespace kernel_smote {

// Shrinking: the rows for the next round, ascending. They leave out the multipliers that a bound holds by
// more than `slack`, and always include the pair that violates optimality the most.
std::vector<int> choose_working_set(const Variables& variables, const Extremes& extremes, double slack);

}  // namespace kernel_smote
