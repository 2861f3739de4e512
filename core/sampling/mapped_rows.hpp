#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "kernel/empirical_map.hpp"
#include "sampling/oversampled_rows.hpp"
#include "sampling/smote.hpp"

namespace kernel_smote {

// Synthetic rows S, mixed from the images T under the empirical kernel map:
//
//   K* = | K     T Sᵀ |
//        | S Tᵀ  S Sᵀ |
class MappedRows final : public OversampledRows {
 public:
  MappedRows(GramMatrix& gram, const EmpiricalMap& map, std::span<const Mixture> mixtures);

  void add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) override;
  void select(std::span<const int> columns) override;
  void selected_row(int row, float* out) override;
  [[nodiscard]] std::vector<double> fold(std::span<const double> multipliers) const override;

 private:
  Eigen::MatrixXd projection_;
  // T above S.
  Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> images_;
  Points rounded_images_;
  // The selected rows' images, dimension after dimension.
  Eigen::MatrixXf selected_;
  int selected_real_ = 0;
};

// The images as points, to find neighbours among.
Points image_points(const Eigen::Ref<const Eigen::MatrixXd>& images);

}  // namespace kernel_smote
