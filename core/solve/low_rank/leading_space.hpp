#pragma once

#include <Eigen/Core>
#include <span>

#include "kernel/empirical_map.hpp"
#include "random.hpp"
#include "solve/primal/feature_rows.hpp"

namespace kernel_smote {

// The empirical kernel map of explicit features: an image is a row's coordinates along their leading
// directions.
struct LeadingSpace {
  // Orthonormal, one a column.
  Eigen::MatrixXd directions;
  EmpiricalMap map;
};

// The directions are those of a random few rows, and at most `dimensions`.
LeadingSpace leading_space(FeatureRows& features, int dimensions, Random random);

// Real rows, and after them synthetic ones that lie along a few directions.
class ExtendedRows final : public FeatureRows {
 public:
  // `synthetic` has a row of coordinates for each. `real` must outlive this.
  ExtendedRows(FeatureRows& real, const Eigen::MatrixXd& directions, Eigen::MatrixXd synthetic);

  void read(std::span<const int> rows, std::span<const float*> out) override;
  Eigen::VectorXd times(const Eigen::Ref<const Eigen::VectorXd>& weights) override;
  Eigen::VectorXd transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors) override;

 private:
  FeatureRows* real_;
  // One a row.
  Points directions_;
  Eigen::MatrixXd synthetic_;
  Points block_;
};

}  // namespace kernel_smote
