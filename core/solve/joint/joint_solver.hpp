#pragma once

#include <Eigen/Core>
#include <span>

#include "solve/dual/solver.hpp"
#include "solve/joint/joint_rows.hpp"

namespace kernel_smote {

struct JointSolution {
  // Class m's function is Σᵢ coefficients(i, m) k(x, xᵢ) + biases[m].
  Eigen::MatrixXd coefficients;
  Eigen::VectorXd biases;
  // As in Solution.
  bool capped = false;
  bool inseparable = false;
};

// Weston and Watkins's SVM, with one function fₘ for each class. With y a row's class:
//
//   minimise  ½ Σₘ ‖wₘ‖² + C Σ_rows class_weights[y] Σ_{m ≠ y} max(0, 1 − f_y(x) + fₘ(x))
//
// Each bias puts an equality on the dual: a class's coefficients add up to 0. They are met by the method of
// multipliers. A constant added to the kernel lets the biases move at a price, and each round starts them
// from where the last left them, until they stay.
class JointSolver {
 public:
  // `kernel` must outlive this.
  JointSolver(KernelRows& kernel, std::span<const int> labels, std::span<const double> class_weights);

  // Starts from the last solution, so ask in ascending order of cost. Infinity is the hard margin.
  JointSolution solve(double cost);

 private:
  JointRows rows_;
  Solver solver_;
  double mean_diagonal_ = 0;
  Eigen::VectorXd biases_;
};

}  // namespace kernel_smote
