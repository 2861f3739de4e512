#pragma once

#include <Eigen/Core>

namespace kernel_smote {

// The factor L of a positive definite H = L Lᵀ that gains and loses rows, with L⁻¹B kept beside it for two
// right-hand sides B. Each change costs O(size²), where factoring again would cost O(size³).
class Cholesky {
 public:
  using Sides = Eigen::Matrix<double, Eigen::Dynamic, 2>;

  explicit Cholesky(int capacity)
      : factor_(capacity, capacity), inverse_pivots_(capacity), sides_(capacity, 2) {}

  [[nodiscard]] int size() const { return size_; }
  auto solved_sides() { return sides_.topRows(size_); }

  // Adds a last row to H and to B. `row` holds H's entries against the earlier rows, and is overwritten.
  // Returns false, having added nothing, if the new pivot's square would be under `least_pivot`.
  bool append(Eigen::Ref<Eigen::VectorXd> row, double diagonal, double least_pivot,
              const Eigen::RowVector2d& sides);

  void remove(int index);

  // x ← L⁻¹x and x ← L⁻ᵀx
  void solve_forward(Eigen::Ref<Eigen::VectorXd> x) const;
  void solve_backward(Eigen::Ref<Eigen::VectorXd> x) const;

 private:
  Eigen::MatrixXd factor_;
  Eigen::VectorXd inverse_pivots_;
  Sides sides_;
  int size_ = 0;
};

}  // namespace kernel_smote
