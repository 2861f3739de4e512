#include "sampling/mapped_rows.hpp"

#include <algorithm>
#include <array>

#include "indexes.hpp"
#include "simd.hpp"

namespace kernel_smote {

Points image_points(const Eigen::Ref<const Eigen::MatrixXd>& images) {
  // Products of smaller coordinates would be subnormal, which is slow.
  return images.unaryExpr(
      [](double value) { return std::abs(value) < 1e-15 ? 0 : static_cast<float>(value); });
}

MappedRows::MappedRows(GramMatrix& gram, const EmpiricalMap& map, std::span<const Mixture> mixtures)
    : OversampledRows(gram),
      projection_(map.projection),
      images_(gram.size() + length(mixtures), map.images.cols()) {
  images_.topRows(real_rows()) = map.images;
  images_.bottomRows(length(mixtures)) = mix(map.images, mixtures);
  rounded_images_ = image_points(images_);
  for (int row = real_rows(); row < images_.rows(); ++row) {
    // Summed in the same order as in selected_row, so that a row's distance to itself is exactly 0.
    float squared_norm = 0;
    for (const float coordinate : rounded_images_.row(row)) squared_norm += coordinate * coordinate;
    add_diagonal_entry(squared_norm);
  }
}

void MappedRows::add_rows(std::span<const int> rows, std::span<const double> weights,
                          std::span<double> sums) {
  // The border has the rank of the map, so all its rows add up to one short vector first.
  Eigen::VectorXd from_real = Eigen::VectorXd::Zero(images_.cols());
  Eigen::VectorXd from_synthetic = from_real;
  std::vector<int> real;
  std::vector<double> real_weights;
  for (int k = 0; k < length(rows); ++k) {
    const bool is_real = rows[k] < real_rows();
    (is_real ? from_real : from_synthetic) += weights[k] * images_.row(rows[k]).transpose();
    if (is_real) {
      real.push_back(rows[k]);
      real_weights.push_back(weights[k]);
    }
  }
  gram().add_rows(real, real_weights, sums.first(real_rows()));
  const int synthetic_rows = size() - real_rows();
  const Eigen::VectorXd from_all = from_real + from_synthetic;
  Eigen::Map<Eigen::VectorXd> all(sums.data(), size());
  all.head(real_rows()).noalias() += images_.topRows(real_rows()) * from_synthetic;
  all.tail(synthetic_rows).noalias() += images_.bottomRows(synthetic_rows) * from_all;
}

void MappedRows::select(std::span<const int> columns) {
  selected_real_ = static_cast<int>(std::ranges::lower_bound(columns, real_rows()) - columns.begin());
  gram().select(columns.first(selected_real_));
  selected_.setZero(simd::padded(length(columns)), images_.cols());
  for (int i = 0; i < length(columns); ++i) selected_.row(i) = rounded_images_.row(columns[i]);
}

void MappedRows::selected_row(int row, float* out) {
  const bool is_real = row < real_rows();
  const float* image = rounded_images_.row(row).data();
  const int first = is_real ? selected_real_ / simd::kBlock * simd::kBlock : 0;
  for (int block = first; block < selected_.rows(); block += simd::kBlock) {
    std::array<simd::Floats, simd::kVectorsPerBlock> dots;
    dots.fill(simd::Floats(0));
    for (int dimension = 0; dimension < selected_.cols(); ++dimension) {
      const float* others = &selected_(block, dimension);
      for (int v = 0; v < simd::kVectorsPerBlock; ++v) {
        dots[v] += simd::load(others + v * simd::kLanes) * image[dimension];
      }
    }
    for (int v = 0; v < simd::kVectorsPerBlock; ++v) dots[v].store_unaligned(out + block + v * simd::kLanes);
  }
  if (is_real) gram().selected_row(row, out);
}

std::vector<double> MappedRows::fold(std::span<const double> multipliers) const {
  const int synthetic_rows = size() - real_rows();
  const Eigen::Map<const Eigen::VectorXd> all(multipliers.data(), size());
  const Eigen::VectorXd direction = images_.bottomRows(synthetic_rows).transpose() * all.tail(synthetic_rows);
  const Eigen::VectorXd folded = all.head(real_rows()) + projection_ * direction;
  return {folded.begin(), folded.end()};
}

}  // namespace kernel_smote
