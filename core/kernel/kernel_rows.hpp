#pragma once

#include <span>

namespace kernel_smote {

// A symmetric kernel matrix, as the solver sees it.
class KernelRows {
 public:
  KernelRows() = default;
  KernelRows(const KernelRows&) = delete;
  KernelRows(KernelRows&&) = delete;
  KernelRows& operator=(const KernelRows&) = delete;
  KernelRows& operator=(KernelRows&&) = delete;
  virtual ~KernelRows() = default;

  [[nodiscard]] virtual std::span<const float> diagonal() const = 0;

  // sums += Σₖ weights[k] × row rows[k], in double precision.
  virtual void add_rows(std::span<const int> rows, std::span<const double> weights,
                        std::span<double> sums) = 0;

  // Leaves the caller up to `bytes` of its cache's memory until the next call, and says how many.
  virtual double lend(double bytes) = 0;

  // A lone fit wants most of its rows only once.
  virtual void expect_one_fit() {}

  // Chooses the columns, in ascending order, that selected_row gives.
  virtual void select(std::span<const int> columns) = 0;

  // `out` has room for the selection, padded to whole SIMD blocks.
  virtual void selected_row(int row, float* out) = 0;

  [[nodiscard]] int size() const { return static_cast<int>(diagonal().size()); }
};

}  // namespace kernel_smote
