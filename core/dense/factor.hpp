#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "dense/panels.hpp"

namespace kernel_smote {

// The Cholesky factor L of A + diag(ridges) = L Lᵀ, in floats, for a positive semidefinite A. Eigen's own
// reaches WebAssembly's SIMD only through emulated SSE, and cannot skip the zeros of an inverse.
class Factor {
 public:
  // Reads A's lower triangle. No pivot's square can truly be under its ridge, which must be above 0. Holding
  // them there keeps rounding from making the factorisation fail.
  Factor(Panels matrix, std::span<const float> ridges);

  [[nodiscard]] int size() const { return lower_.rows(); }

  // Replaces each row x by L⁻¹x. Columns before `first` must be 0.
  void whiten(Panels& rows, int first = 0) const;

  // x ← L⁻¹x and x ← L⁻ᵀx, for each column x.
  void solve_forward(Eigen::MatrixXd& columns) const;
  void solve_backward(Eigen::MatrixXd& columns) const;

  // The diagonal blocks of (L Lᵀ)⁻¹ that end before each of the rising `ends`. Together they cost about as
  // much as the factor did.
  [[nodiscard]] std::vector<Eigen::MatrixXd> inverse_blocks(std::span<const int> ends) const;

 private:
  Panels lower_;
  std::vector<float> inverse_pivots_;
};

}  // namespace kernel_smote
