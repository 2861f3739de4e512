#include "solve/low_rank/leading_space.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include "dense/ordering.hpp"

namespace kernel_smote {
namespace {

constexpr int kRowsPerFeature = 2;

}  // namespace

LeadingSpace leading_space(FeatureRows& features, int dimensions, Random random) {
  std::vector rows = all_indexes(features.rows());
  random.shuffle(rows);
  rows.resize(std::min(length(rows), kRowsPerFeature * features.width()));
  sort_numbers(rows);
  Points sample(rows.size(), features.width());
  int filled = 0;
  features.for_blocks(rows, [&](std::span<const int> /*some*/, std::span<const float* const> values) {
    for (const float* row : values) sample.row(filled++) = Eigen::RowVectorXf::Map(row, features.width());
  });
  MemoryAllowance none;
  PointPairs pairs(kernel_family("linear"), sample, sample, none);
  GramMatrix gram(pairs, {.name = "linear"}, INFINITY);

  LeadingSpace space;
  space.directions = sample.transpose().cast<double>() * fit_empirical_map(gram, dimensions).projection;
  auto& [eigenvalues, projection, images] = space.map;
  images.resize(features.rows(), space.directions.cols());
  for (int axis = 0; axis < images.cols(); ++axis)
    images.col(axis) = features.times(space.directions.col(axis));
  eigenvalues = images.colwise().squaredNorm();
  projection = images * eigenvalues.cwiseInverse().asDiagonal();
  return space;
}

ExtendedRows::ExtendedRows(FeatureRows& real, const Eigen::MatrixXd& directions, Eigen::MatrixXd synthetic)
    : FeatureRows(real.rows() + static_cast<int>(synthetic.rows()), real.width()),
      real_(&real),
      directions_(directions.transpose().cast<float>()),
      synthetic_(std::move(synthetic)),
      block_(kBlockRows, width()) {}

void ExtendedRows::read(std::span<const int> rows, std::span<const float*> out) {
  const int real = static_cast<int>(std::ranges::lower_bound(rows, real_->rows()) - rows.begin());
  if (real > 0) real_->read(rows.first(real), out.first(real));
  for (int k = real; k < length(rows); ++k) {
    block_.row(k).setZero();
    for (int axis = 0; axis < directions_.rows(); ++axis) {
      block_.row(k) += static_cast<float>(synthetic_(rows[k] - real_->rows(), axis)) * directions_.row(axis);
    }
    out[k] = block_.row(k).data();
  }
}

Eigen::VectorXd ExtendedRows::times(const Eigen::Ref<const Eigen::VectorXd>& weights) {
  Eigen::VectorXd products(rows());
  products.head(real_->rows()) = real_->times(weights);
  const Eigen::VectorXd along = Eigen::MatrixXd(directions_.cast<double>()) * weights;
  products.tail(synthetic_.rows()).noalias() = synthetic_ * along;
  return products;
}

Eigen::VectorXd ExtendedRows::transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors) {
  const Eigen::VectorXd along = synthetic_.transpose() * factors.tail(synthetic_.rows());
  return real_->transposed_times(factors.head(real_->rows())) +
         Eigen::MatrixXd(directions_.cast<double>()).transpose() * along;
}

}  // namespace kernel_smote
