#pragma once

#include <vector>

#include "solve/dual/variables.hpp"

namespace kernel_smote {

// Which rows a round wants.
struct Reach {
  // Multipliers that a bound holds by more than this are left out.
  double slack = 0;
  int most_free = 0;
  // Where too many multipliers want to leave a bound, whether to take an even sample of them. Far from the
  // solution the steepest all lie together, and moving a few of them satisfies the rest.
  bool samples = false;
};

// Shrinking: the rows for the next round, ascending. They always include the pair that violates optimality
// the most.
std::vector<int> choose_working_set(const Variables& variables, const Extremes& extremes, const Reach& reach);

}  // namespace kernel_smote
