#pragma once

// What a two-class method on a kernel has to say. Everywhere, `signs` is 1 for the minority and otherwise −1.

#include <optional>
#include <span>
#include <vector>

#include "data/points.hpp"
#include "kernel/gram_matrix.hpp"
#include "learn/contests.hpp"
#include "sampling/balancing.hpp"
#include "sampling/smote.hpp"
#include "search/job.hpp"
#include "solve/dual/solver.hpp"

namespace kernel_smote {

// The rows that a method trains on, in place of those that it was given.
struct Resampling {
  // Ascending.
  std::vector<int> kept;
  // Synthetic rows of the minority, between the given ones.
  std::vector<Mixture> mixtures{};
};

// The kept rows and then the synthetic ones, under one kernel.
struct SvmProblem {
  Job job;
  GramMatrix* gram;
  std::span<const double> signs;
  int real_rows;
  // The same on every path.
  Random random;
};

// A kernel expansion that is above 0 for the minority.
struct BinaryFit : FitSize {
  // For each row of the problem.
  std::vector<double> coefficients;
  double bias = 0;
  bool inseparable = false;
  // Which real rows have a multiplier.
  std::vector<int> support_rows;
  // At each row that was solved on.
  std::vector<double> scores;
};

struct LowRankProblem;

class SvmMethod {
 public:
  SvmMethod() = default;
  SvmMethod(const SvmMethod&) = delete;
  SvmMethod(SvmMethod&&) = delete;
  SvmMethod& operator=(const SvmMethod&) = delete;
  SvmMethod& operator=(SvmMethod&&) = delete;
  virtual ~SvmMethod() = default;

  // Its own axes, which come before the kernel's. By default C.
  [[nodiscard]] virtual std::vector<Axis> axes(const Settings& settings) const;

  // What does not depend on the kernel, and so is done once for all cells. By default every row is kept.
  [[nodiscard]] virtual Resampling resample(const Job& job, const Points& points,
                                            std::span<const double> signs, Random random) const;

  // One fit for each cell. By default the plain SVM.
  [[nodiscard]] virtual std::vector<BinaryFit> fit(const SvmProblem& problem,
                                                   std::span<const Cell> path) const;

  // Whether it has a fit for more rows than `fit` can take, and that fit. By default it has none.
  [[nodiscard]] virtual bool has_low_rank(const Settings& /*settings*/) const { return false; }
  [[nodiscard]] virtual std::vector<BinaryFit> fit_low_rank(const LowRankProblem& problem,
                                                            std::span<const Cell> path) const;

  // How it evens out the classes, if that is all that it does. Then it can also fit them all jointly.
  [[nodiscard]] virtual std::optional<Balancing> balancing() const { return std::nullopt; }

  // For the estimate: on how many rows the plain SVM takes as long. By default, all.
  [[nodiscard]] virtual double effective_rows(ContestSize size) const;
};

// Each row's bound is 1, or `minority_weight` for the minority. Rows past the signs are of the minority too.
DualProblem classifier_problem(std::span<const double> signs, int rows, double minority_weight = 1);

// A solution for each cell's C.
std::vector<Solution> solve_path(KernelRows& kernel, DualProblem problem, std::span<const Cell> path);

// The same for the plain SVM.
std::vector<Solution> solve_plain(const SvmProblem& problem, std::span<const Cell> path);

// Also counts the fit. Multipliers past the real rows are those of synthetic ones.
BinaryFit binary_fit(const SvmProblem& problem, Solution solution);

}  // namespace kernel_smote
