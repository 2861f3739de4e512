#pragma once

#include <optional>
#include <vector>

#include "data/points.hpp"
#include "kernel/kernel.hpp"
#include "kernel/row_cache.hpp"

namespace kernel_smote {

// Bytes that caches may still take. What is cached never changes a result.
struct MemoryAllowance {
  double bytes = 0;
};

// The kernel values between two sets of points, a row at a time. If the allowance covers it, the measures
// behind them are kept, so that one distance matrix serves every γ.
class PointPairs {
 public:
  // `left` must outlive this.
  PointPairs(const KernelFamily& family, const Points& left, const Points& right, MemoryAllowance& allowance);

  [[nodiscard]] int rows() const { return point_count(*left_); }
  [[nodiscard]] int columns() const { return columns_; }

  // `out` has room for simd::padded(columns()) values.
  void row(const Kernel& kernel, int index, float* out);

  // k(x, x) for each right-hand point, rounded exactly as in a row. Throws "kernel-overflow".
  std::vector<float> diagonal(const Kernel& kernel);

 private:
  const KernelFamily* family_;
  const Points* left_;
  int columns_;
  PackedPoints right_;
  std::optional<RowCache> measures_;
  std::vector<float> own_measures_;
};

}  // namespace kernel_smote
