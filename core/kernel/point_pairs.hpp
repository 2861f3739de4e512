#pragma once

#include <optional>
#include <span>
#include <vector>

#include "data/points.hpp"
#include "kernel/kernel.hpp"
#include "kernel/row_cache.hpp"

namespace kernel_smote {

// Bytes that caches may still take. What is cached never changes a result.
struct MemoryAllowance {
  double bytes = 0;
};

// Owns the values that PointBlocks look at.
struct PackedPoints {
  std::vector<float> values;
  int blocks = 0;
  int width = 0;

  [[nodiscard]] PointBlocks from(int block) const {
    return {.values = values.data() + block * simd::kBlock * width, .blocks = blocks - block, .width = width};
  }
};

PackedPoints pack(const Points& points);

// The kernel values between two sets of points, a row at a time. If the allowance covers it, the measures
// behind them are kept, so that one distance matrix serves every γ.
class PointPairs {
 public:
  // `left` must outlive this.
  PointPairs(const KernelFamily& family, const Points& left, const Points& right, MemoryAllowance& allowance);

  [[nodiscard]] int rows() const { return point_count(*left_); }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int width() const { return right_.width; }

  // `out` has room for simd::padded(columns()) values. Those before `first_block` are left alone. The kernel
  // may be of any family with the same measure.
  void row(const Kernel& kernel, int index, float* out, int first_block = 0);

  // The same values as `row` would give, against a few points only. Nothing is kept.
  [[nodiscard]] PackedPoints pack_left(std::span<const int> rows) const;
  void row_against(const Kernel& kernel, int index, const PackedPoints& others, float* out) const;

  // The right-hand points whose kernel value against every left-hand one is exactly 0.
  std::vector<int> out_of_reach(const Kernel& kernel);

  // k(x, x) for each right-hand point, rounded exactly as in a row. Throws "kernel-overflow".
  std::vector<float> diagonal(const Kernel& kernel);

 private:
  // Gives `scratch`, unless the row is kept elsewhere.
  const float* measures(const Kernel& kernel, int index, float* scratch, int first_block = 0);

  const KernelFamily* family_;
  const Points* left_;
  int columns_;
  PackedPoints right_;
  std::optional<RowCache> measures_;
  std::vector<float> own_measures_;
  Eigen::ArrayXf least_measures_;
};

}  // namespace kernel_smote
