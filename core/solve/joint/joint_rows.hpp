#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "kernel/kernel_rows.hpp"

namespace kernel_smote {

// The joint problem's matrix, for the two-class solver. It has a variable for each row and each class but the
// row's own, its rival. With u = (the row's class) − (the rival) as a vector over the classes, two variables'
// entry is (k(x, x′) + lift) × u·u′.
//
// One more variable, the last, has a row of zeros. It takes up whatever the others add up to, which frees
// them from that solver's one equality.
class JointRows final : public KernelRows {
 public:
  struct Variable {
    int row;
    int own;
    int rival;
  };

  // `kernel` must outlive this.
  JointRows(KernelRows& kernel, std::span<const int> labels, int classes);

  // Without the last.
  [[nodiscard]] std::span<const Variable> variables() const { return variables_; }

  void set_lift(float lift);

  // Σ weights[k] × u of variable indexes[k], for each row of the kernel.
  [[nodiscard]] Eigen::MatrixXd by_class(std::span<const int> indexes, std::span<const double> weights) const;

  [[nodiscard]] std::span<const float> diagonal() const override { return diagonal_; }
  void add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) override;
  double lend(double bytes) override { return kernel_->lend(bytes); }
  void select(std::span<const int> columns) override;
  void selected_row(int row, float* out) override;

 private:
  KernelRows* kernel_;
  int classes_;
  float lift_ = 0;
  std::vector<Variable> variables_;
  std::vector<float> diagonal_;
  // Their rows are places in the kernel's own selection.
  std::vector<Variable> selected_;
  bool selects_last_ = false;
  std::vector<float> kernel_row_;
  std::vector<float> direction_;
};

}  // namespace kernel_smote
