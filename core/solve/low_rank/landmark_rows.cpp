#include "solve/low_rank/landmark_rows.hpp"

#include <utility>

namespace kernel_smote {

LandmarkRows::KernelValues::KernelValues(Kernel kernel, PointPairs& pairs, double cache_bytes)
    : FeatureRows(pairs.rows(), pairs.columns()),
      kernel_(std::move(kernel)),
      pairs_(&pairs),
      cache_(pairs.rows(), pairs.columns(), cache_bytes),
      scratch_(kBlockRows, simd::padded(pairs.columns())) {}

void LandmarkRows::KernelValues::read(std::span<const int> rows, std::span<const float*> out) {
  for (int k = 0; k < length(rows); ++k) {
    const auto compute = [&](float* into) { pairs_->row(kernel_, rows[k], into); };
    if (rows[k] < cache_.capacity()) {
      out[k] = cache_.row(rows[k], compute);
    } else {
      compute(scratch_.row(k).data());
      out[k] = scratch_.row(k).data();
    }
  }
}

LandmarkRows::LandmarkRows(const Landmarks& landmarks, PointPairs& pairs, double cache_bytes)
    : FeatureRows(pairs.rows(), landmarks.count()),
      landmarks_(&landmarks),
      values_(landmarks.kernel(), pairs, cache_bytes) {}

void LandmarkRows::read(std::span<const int> rows, std::span<const float*> out) {
  values_.read(rows, out);
  block_.resize(length(rows), width());
  for (int k = 0; k < length(rows); ++k) block_.row(k) = Eigen::RowVectorXf::Map(out[k], width());
  landmarks_->whiten(block_);
  for (int k = 0; k < length(rows); ++k) out[k] = block_.row(k).data();
}

Eigen::VectorXd LandmarkRows::times(const Eigen::Ref<const Eigen::VectorXd>& weights) {
  return values_.times(landmarks_->coefficients(weights));
}

Eigen::VectorXd LandmarkRows::transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors) {
  return landmarks_->whitened_sum(values_.transposed_times(factors));
}

}  // namespace kernel_smote
