#include "solve/low_rank/narrowing.hpp"

#include <Eigen/Eigenvalues>
#include <utility>
#include <vector>

#include "solve/primal/outer_products.hpp"

namespace kernel_smote {
namespace {

// Finding the basis takes rows³ steps, which only a much wider table repays.
constexpr int kLeastFeaturesPerRow = 8;

// The encoded table on its side, a feature a row, so that its outer products are the points' dot products.
// The points themselves are never held.
class EncodedFeatures final : public FeatureRows {
 public:
  EncodedFeatures(const Encoding& encoding, const Features& features, std::vector<int> table_rows)
      : FeatureRows(length(encoding.columns), length(table_rows)),
        encoding_(&encoding),
        features_(&features),
        table_rows_(std::move(table_rows)),
        block_(kBlockRows, width()) {}

  void read(std::span<const int> rows, std::span<const float*> out) override {
    for (int k = 0; k < length(rows); ++k) {
      encode_feature(*encoding_, rows[k], *features_, table_rows_, block_.row(k).data());
      out[k] = block_.row(k).data();
    }
  }

 private:
  const Encoding* encoding_;
  const Features* features_;
  std::vector<int> table_rows_;
  Points block_;
};

}  // namespace

bool is_wide(double rows, double features) { return features >= kLeastFeaturesPerRow * rows; }

PartPoints narrowed_points(const Encoding& encoding, const Features& features, std::span<const int> training,
                           std::span<const int> test) {
  const int rows = length(training);
  std::vector both(training.begin(), training.end());
  both.insert(both.end(), test.begin(), test.end());
  EncodedFeatures encoded(encoding, features, std::move(both));
  OuterProducts products(encoded.width());
  products.add(encoded, Eigen::VectorXd::Ones(encoded.rows()));

  const Eigen::MatrixXd within = products.lower().topLeftCorner(rows, rows).selfadjointView<Eigen::Lower>();
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(within);
  const Eigen::ArrayXd values = solver.eigenvalues();
  const Eigen::VectorXd scales = (values > 1e-7 * values.maxCoeff()).select(values.rsqrt(), 0);
  const Eigen::MatrixXd basis = solver.eigenvectors() * scales.asDiagonal();

  // One more coordinate holds what is left of a test point outside the span.
  PartPoints points{.training = Points::Zero(rows, rows + 1), .test = Points(length(test), rows + 1)};
  points.training.leftCols(rows) = Eigen::MatrixXd(within * basis).cast<float>();
  const Eigen::MatrixXd inside = Eigen::MatrixXd(products.lower().block(rows, 0, length(test), rows)) * basis;
  points.test.leftCols(rows) = inside.cast<float>();
  for (int i = 0; i < length(test); ++i) {
    const double outside = products.lower()(rows + i, rows + i) - inside.row(i).squaredNorm();
    points.test(i, rows) = static_cast<float>(std::sqrt(std::max(0.0, outside)));
  }
  return points;
}

}  // namespace kernel_smote
