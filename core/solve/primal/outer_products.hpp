#pragma once

#include <Eigen/Core>

#include "solve/primal/feature_rows.hpp"

namespace kernel_smote {

// Σ factorᵢ zᵢ zᵢᵀ over rows, where z is a row's features followed by a 1 for the bias.
class OuterProducts {
 public:
  explicit OuterProducts(int width);

  // A factor may be negative, to take a row out again. Rows whose factor is 0 are not read.
  void add(FeatureRows& features, const Eigen::Ref<const Eigen::VectorXd>& factors);

  void clear() { sums_.setZero(); }

  // Only the lower triangle holds the sums.
  [[nodiscard]] auto lower() const { return sums_.topLeftCorner(width_ + 1, width_ + 1); }

 private:
  int width_;
  // Padded to whole tiles.
  Eigen::MatrixXd sums_;
};

}  // namespace kernel_smote
