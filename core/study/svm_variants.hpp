#pragma once

// The methods that change a fit, and not the rows that go into it. `signs` is 1 for the minority, else −1.

#include <span>

#include "kernel/kernel_rows.hpp"
#include "solve/dual/solver.hpp"

namespace kernel_smote {

// A one-class SVM, scaled as in LIBSVM: multipliers in [0, 1] that add up to ν × rows.
Solution fit_one_class(KernelRows& kernel, double nu);

// z-SVM (Imam et al.): scales the minority's multipliers by the z > 0 with the best GM on the training rows.
void scale_minority(KernelRows& kernel, std::span<const double> signs, Solution& solution);

// Granular under-sampling (after Tang et al.). Each round takes the majority's support vectors out, and the
// next SVM's are a new granule. The minority is trained against that granule alone or, failing that, with the
// granules kept so far, for as long as the GM on all training rows improves.
// `solution` starts as the plain SVM. Returns how many rows the one that replaces it was trained on.
int refit_on_granules(KernelRows& kernel, std::span<const double> signs, double cost, Solution& solution);

}  // namespace kernel_smote
