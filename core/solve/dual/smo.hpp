#pragma once

#include "solve/dual/subproblem.hpp"

namespace kernel_smote {

struct SmoOutcome {
  int steps = 0;
  // Steps that no bound cut short. Many of these for each free multiplier mean that SMO is crawling.
  int inner_steps = 0;
};

// Sequential minimal optimisation with second-order working-set selection (Fan, Chen and Lin, 2005), until
// the KKT gap is under `tolerance`. It leaves the subproblem's gradient out of date.
SmoOutcome run_smo(Subproblem& problem, double tolerance, int most_steps);

}  // namespace kernel_smote
