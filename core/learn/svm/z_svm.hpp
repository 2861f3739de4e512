#pragma once

#include <span>

#include "learn/methods.hpp"
#include "solve/dual/solver.hpp"

namespace kernel_smote {

// Scales the minority's multipliers by the z > 0 with the best GM on the training rows.
void scale_minority(KernelRows& kernel, std::span<const double> signs, Solution& solution);

Method zsvm_method();

}  // namespace kernel_smote
