#pragma once

#include <span>
#include <vector>

// Allowances for making several tests.

namespace kernel_smote {

// Holm's step-down values, in the order given.
std::vector<double> adjust_by_holm(std::span<const double> p);

// The chance that some pair among `methods` equal ones reaches a two-sided `p` (Tukey and Kramer).
double adjust_for_range(double p, int methods);

// The p-value of independent tests taken together, by Fisher's method.
double combine_p(std::span<const double> p);

}  // namespace kernel_smote
