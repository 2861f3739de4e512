#pragma once

#include "solve/dual/subproblem.hpp"

namespace kernel_smote {

// The most multipliers that a Newton step moves together.
inline constexpr int kMostNewtonRows = 2048;

struct NewtonOutcome {
  int steps = 0;
  // Whether the gap is under the tolerance. It gives up if K is not positive semidefinite, if too many
  // multipliers are free, or if it stalls.
  bool converged = false;
};

// An active-set method. At a large cost and a small γ, SMO crawls along a narrow valley a pair at a time.
// This moves all free multipliers at once to their joint optimum, or until one meets its bound.
NewtonOutcome run_newton(Subproblem& problem, double tolerance);

}  // namespace kernel_smote
