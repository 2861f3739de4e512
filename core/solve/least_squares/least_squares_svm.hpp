#pragma once

#include <Eigen/Core>
#include <vector>

#include "data/points.hpp"
#include "kernel/kernel.hpp"
#include "solve/least_squares/targets.hpp"

namespace kernel_smote {

// A column for each function.
struct LeastSquaresFit {
  Eigen::MatrixXd coefficients;
  Eigen::RowVectorXd biases;
  // Each row's score by the fit to all rows outside its unit. Empty unless asked for.
  Eigen::MatrixXd held_out{};
};

enum class HoldOut : bool { kNo, kYes };

// The least-squares SVM of Suykens and Vandewalle:
//
//   minimise  λ ‖f‖² + Σ weightᵢ (targetᵢ − f(xᵢ) − b)²
//
// With A = K + λ / weights, the coefficients solve A α + b = targets and Σ α = 0. That is α = C × targets,
// for C = A⁻¹ − u uᵀ / Σ u and u = A⁻¹ 1. Leaving out a set S of rows gives it the residuals (C_SS)⁻¹ α_S, so
// one factorisation holds a whole cross-validation.
class LeastSquaresSvm {
 public:
  // `units` lists the rows that must be held out together. It and `targets` must outlive this.
  LeastSquaresSvm(const Points& points, const Targets& targets, const std::vector<std::vector<int>>& units);

  [[nodiscard]] const Points& squared_distances() const { return squared_; }

  // The kernel must be a function of the distance. Holding out needs two units.
  [[nodiscard]] LeastSquaresFit fit(const Kernel& kernel, double ridge, HoldOut hold_out) const;

  // The ridge with the lowest held-out loss, in a walk from `start`. The rows are first dealt into hands of a
  // few hundred, each fitted alone, which hardly moves the best ridge and costs a fraction.
  [[nodiscard]] double tuned_ridge(const Kernel& kernel, double start) const;

 private:
  // Some units' rows, one unit after another.
  struct Hand {
    std::vector<int> rows;
    std::vector<int> ends;
  };

  [[nodiscard]] std::vector<Hand> dealt(int hands) const;
  // In the order of the hand's rows.
  [[nodiscard]] LeastSquaresFit fit(const Hand& hand, const Kernel& kernel, double ridge,
                                    HoldOut hold_out) const;

  Points squared_;
  const Targets* targets_;
  const std::vector<std::vector<int>>* units_;
};

}  // namespace kernel_smote
