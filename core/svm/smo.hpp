#pragma once

#include "svm/subproblem.hpp"

namespace kernel_smote {

// Sequential minimal optimisation with second-order working-set selection (Fan, Chen and Lin, 2005), until
// the KKT gap is under `tolerance`. Returns the steps taken. It leaves the subproblem's gradient out of date.
int run_smo(Subproblem& problem, double tolerance, int most_steps);

}  // namespace kernel_smote
