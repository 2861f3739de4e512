#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <span>

#include "data/points.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {

// A matrix X of features, a row a point, as the primal solver sees it. It need never be held whole.
class FeatureRows {
 public:
  // Floats add up a block's terms, and doubles add up the blocks.
  static constexpr int kBlockRows = 128;

  FeatureRows(int rows, int width) : rows_(rows), width_(width) {}
  FeatureRows(const FeatureRows&) = delete;
  FeatureRows(FeatureRows&&) = delete;
  FeatureRows& operator=(const FeatureRows&) = delete;
  FeatureRows& operator=(FeatureRows&&) = delete;
  virtual ~FeatureRows() = default;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int width() const { return width_; }

  // Points out[k] at the features of rows[k], until the next call. At most kBlockRows, in ascending order.
  virtual void read(std::span<const int> rows, std::span<const float*> out) = 0;

  // X × weights, and Xᵀ × factors. Both go through `read`, unless a provider knows a shorter way.
  virtual Eigen::VectorXd times(const Eigen::Ref<const Eigen::VectorXd>& weights);
  virtual Eigen::VectorXd transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors);

  // Calls visit(some rows, their features) for each block of `rows`.
  template <class Visit>
  void for_blocks(std::span<const int> rows, const Visit& visit) {
    std::array<const float*, kBlockRows> features{};
    for (int first = 0; first < length(rows); first += kBlockRows) {
      const std::span some = rows.subspan(first, std::min(kBlockRows, length(rows) - first));
      read(some, std::span(features).first(some.size()));
      visit(some, std::span<const float* const>(features).first(some.size()));
      Heartbeat::count(static_cast<double>(length(some)) * width_);
    }
  }

 private:
  int rows_;
  int width_;
};

class HeldRows final : public FeatureRows {
 public:
  // `points` must outlive this.
  explicit HeldRows(const Points& points)
      : FeatureRows(point_count(points), static_cast<int>(points.cols())), points_(&points) {}

  void read(std::span<const int> rows, std::span<const float*> out) override {
    for (int k = 0; k < length(rows); ++k) out[k] = points_->data() + rows[k] * points_->cols();
  }

 private:
  const Points* points_;
};

// The rows whose factor is not 0.
inline std::vector<int> rows_that_count(const Eigen::Ref<const Eigen::VectorXd>& factors) {
  return indexes_where(length(factors), [&](int row) { return factors[row] != 0; });
}

}  // namespace kernel_smote
