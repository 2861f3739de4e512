#pragma once

#include <limits>
#include <vector>

#include "kernel/kernel_rows.hpp"
#include "kernel/row_cache.hpp"
#include "svm/variables.hpp"

namespace kernel_smote {

// The dual problem on some of its rows, with the others held still. Its kernel rows are short and dense.
class Subproblem {
 public:
  // `kernel` must outlive this, and serve no other subproblem meanwhile.
  Subproblem(KernelRows& kernel, const Variables& whole, std::span<const int> rows)
      : kernel_(&kernel),
        rows_(rows),
        variables_(whole.subset(rows)),
        cache_(length(rows), length(rows), std::numeric_limits<double>::infinity()) {
    kernel.select(rows);
    const std::span diagonal = kernel.diagonal();
    for (const int row : rows) diagonal_.push_back(diagonal[row]);
  }

  [[nodiscard]] int size() const { return variables_.size(); }
  [[nodiscard]] float diagonal(int i) const { return diagonal_[i]; }
  Variables& variables() { return variables_; }

  // Padded with zeros to whole SIMD blocks.
  const float* row(int i) {
    return cache_.row(i, [&](float* out) {
      std::fill_n(out + simd::padded(size()) - simd::kBlock, simd::kBlock, 0.0F);
      kernel_->selected_row(rows_[i], out);
    });
  }

 private:
  KernelRows* kernel_;
  std::span<const int> rows_;
  Variables variables_;
  std::vector<float> diagonal_;
  RowCache cache_;
};

}  // namespace kernel_smote
