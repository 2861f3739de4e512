#pragma once

#include <span>

#include "learn/methods.hpp"
#include "solve/dual/solver.hpp"

namespace kernel_smote {

// Granular under-sampling (after Tang et al.). Each round takes the majority's support vectors out, and the
// next SVM's are a new granule. The minority is trained against that granule alone or, failing that, with the
// granules kept so far, for as long as the GM on all training rows improves.
// `solution` starts as the plain SVM. Returns how many rows the one that replaces it was trained on.
int refit_on_granules(KernelRows& kernel, std::span<const double> signs, double cost, Solution& solution);

Method gsvm_method();

}  // namespace kernel_smote
