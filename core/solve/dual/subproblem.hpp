#pragma once

#include <span>
#include <utility>
#include <vector>

#include "kernel/kernel_rows.hpp"
#include "kernel/row_cache.hpp"
#include "solve/dual/variables.hpp"

namespace kernel_smote {

// The dual problem on some of its rows, with the others held still. Its kernel rows are short and dense.
class Subproblem {
 public:
  // `kernel` must outlive this, and serve no other subproblem meanwhile.
  Subproblem(KernelRows& kernel, std::vector<int> rows)
      : kernel_(&kernel),
        rows_(std::move(rows)),
        cache_(length(rows_), length(rows_), kernel.lend(RowCache::bytes_for(size(), size()))) {
    kernel.select(rows_);
  }

  // Takes the whole problem's present multipliers and gradient.
  Variables& copy_from(const Variables& whole) { return variables_ = whole.subset(rows_); }

  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }
  [[nodiscard]] int size() const { return length(rows_); }
  [[nodiscard]] float diagonal(int i) const { return diagonal_[rows_[i]]; }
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
  std::vector<int> rows_;
  Variables variables_;
  std::span<const float> diagonal_ = kernel_->diagonal();
  RowCache cache_;
};

}  // namespace kernel_smote
