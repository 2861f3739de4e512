#pragma once

#include <span>
#include <vector>

#include "kernel/gram_matrix.hpp"
#include "kernel/kernel_rows.hpp"

namespace kernel_smote {

// K*: the real rows' Gram matrix, bordered by synthetic rows that exist only in feature space. The border is
// computed as needed and never stored.
class OversampledRows : public KernelRows {
 public:
  [[nodiscard]] std::span<const float> diagonal() const final { return diagonal_; }
  double lend(double bytes) final { return gram_->lend(bytes); }

  // The same function as an expansion over the real rows alone, from multipliers for real and synthetic rows.
  [[nodiscard]] virtual std::vector<double> fold(std::span<const double> multipliers) const = 0;

 protected:
  // `gram` must outlive this.
  explicit OversampledRows(GramMatrix& gram)
      : gram_(&gram), real_rows_(gram.size()), diagonal_(gram.diagonal().begin(), gram.diagonal().end()) {}

  [[nodiscard]] GramMatrix& gram() const { return *gram_; }
  [[nodiscard]] int real_rows() const { return real_rows_; }
  void add_diagonal_entry(float value) { diagonal_.push_back(value); }

 private:
  GramMatrix* gram_;
  int real_rows_;
  std::vector<float> diagonal_;
};

}  // namespace kernel_smote
