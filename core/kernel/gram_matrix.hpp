#pragma once

#include <span>
#include <vector>

#include "kernel/kernel_rows.hpp"
#include "kernel/point_pairs.hpp"
#include "kernel/row_cache.hpp"

namespace kernel_smote {

// K on a set of points. Rows are computed when first needed, and again if the cache had to let them go.
class GramMatrix final : public KernelRows {
 public:
  // `pairs` sets the points against themselves, and must outlive this.
  GramMatrix(PointPairs& pairs, Kernel kernel, double cache_bytes);

  [[nodiscard]] std::span<const float> diagonal() const override { return diagonal_; }
  void add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) override;
  double lend(double bytes) override;
  void select(std::span<const int> columns) override;
  void selected_row(int row, float* out) override;

  const float* full_row(int row);

  void expect_one_fit() override { cache_.grow_sparingly(kLoneFitBytes); }

  // For passes over one triangle: only the values from the diagonal's block on are sure to be there. Once the
  // cache is full, a row that it lacks goes to `scratch`, so that a pass does not flush it.
  const float* row_from_diagonal(int row, float* scratch);

 private:
  static constexpr double kLoneFitBytes = 64e6;

  PointPairs* pairs_;
  Kernel kernel_;
  std::vector<float> diagonal_;
  double cache_bytes_;
  RowCache cache_;
  std::vector<int> selection_;
  // Whether computing a short row is quicker than picking it out of a long one, even if that is cached.
  bool always_computes_ = false;
  // Empty if every short row is picked out of a long one.
  PackedPoints selected_points_;
  std::vector<float> computed_;
};

}  // namespace kernel_smote
