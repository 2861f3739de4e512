#pragma once

#include <span>
#include <vector>

#include "kernel/kernel_rows.hpp"
#include "solve/dual/variables.hpp"

namespace kernel_smote {

// The SVM dual in signed multipliers a, so that rows of K are used as they are:
//
//   maximise  targetsᵀa − ½ aᵀK a   subject to  Σ aᵢ = C × total,  each aᵢ between 0 and C × boundsᵢ
//
// A classifier has targets of ±1 and bounds of the same sign. Its decision function is Σ aᵢ k(x, xᵢ) + bias.
struct DualProblem {
  std::vector<double> targets;
  // A row whose bound is 0 takes no part.
  std::vector<double> bounds;
  // Above 0 for a one-class machine only.
  double total = 0;
};

struct Solution {
  std::vector<double> multipliers;
  double bias = 0;
  // The decision function at every row of K.
  std::vector<double> scores;
  // It stopped at the step cap, short of the tolerance.
  bool capped = false;
  // A hard margin was asked for, and there is none.
  bool inseparable = false;
};

// The KKT gap at which a fit ends, as in LIBSVM.
inline constexpr double kTolerance = 1e-3;

// A hard margin is a soft one with no multiplier at its bound. Past this cost, floats cannot tell.
inline constexpr double kHardMarginCost = 1e5;

// Works in rounds. Each copies the rows that still matter into a small dense problem, improves that by SMO or
// by Newton steps, and then updates the whole gradient in double precision. Only the whole gradient decides
// when a fit is done.
class Solver {
 public:
  // `kernel` must outlive this.
  Solver(KernelRows& kernel, DualProblem problem);

  // Starts from the last solution, so ask in ascending order of cost. Infinity is the hard margin.
  Solution solve(double cost);

  // The next solve starts from the same multipliers, with other targets and, if said, after a change to the
  // kernel.
  void retarget(std::vector<double> targets, bool kernel_changed);

 private:
  void start_cold(double cost);
  void start_warm(double cost);
  void set_bounds(double cost);
  bool optimise(double cost);
  void move(std::span<const int> rows, std::span<const double> values);

  KernelRows* kernel_;
  DualProblem problem_;
  Variables variables_;
  double cost_ = 0;
};

}  // namespace kernel_smote
