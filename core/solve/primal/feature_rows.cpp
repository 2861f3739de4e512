#include "solve/primal/feature_rows.hpp"

#include "simd.hpp"

namespace kernel_smote {
namespace {

// Both products take four rows at a time, so that the vector is read once for four of them.
constexpr int kRowsTogether = 4;
using FourRows = std::array<const float*, kRowsTogether>;

// The last row stands in for those past the end.
FourRows four_rows(std::span<const float* const> features, int first) {
  FourRows rows{};
  for (int k = 0; k < kRowsTogether; ++k) rows[k] = features[std::min(first + k, length(features) - 1)];
  return rows;
}

std::array<float, kRowsTogether> four_dots(const FourRows& rows, const float* weights, int width) {
  std::array<simd::Floats, kRowsTogether> lanes;
  lanes.fill(simd::Floats(0));
  int i = 0;
  for (; i + simd::kLanes <= width; i += simd::kLanes) {
    const simd::Floats some = simd::load(weights + i);
    for (int k = 0; k < kRowsTogether; ++k) lanes[k] += simd::load(rows[k] + i) * some;
  }
  std::array<float, kRowsTogether> dots{};
  for (int k = 0; k < kRowsTogether; ++k) dots[k] = xsimd::reduce_add(lanes[k]);
  for (; i < width; ++i) {
    for (int k = 0; k < kRowsTogether; ++k) dots[k] += rows[k][i] * weights[i];
  }
  return dots;
}

void add_four_rows(const FourRows& rows, std::array<float, kRowsTogether> factors, int width, float* sums) {
  int i = 0;
  for (; i + simd::kLanes <= width; i += simd::kLanes) {
    const auto term = [&](int k) { return simd::load(rows[k] + i) * factors[k]; };
    (simd::load(sums + i) + ((term(0) + term(1)) + (term(2) + term(3)))).store_unaligned(sums + i);
  }
  for (; i < width; ++i) {
    const auto term = [&](int k) { return rows[k][i] * factors[k]; };
    sums[i] += (term(0) + term(1)) + (term(2) + term(3));
  }
}

}  // namespace

Eigen::VectorXd FeatureRows::times(const Eigen::Ref<const Eigen::VectorXd>& weights) {
  const Eigen::VectorXf rounded = weights.cast<float>();
  Eigen::VectorXd products(rows_);
  for_blocks(all_indexes(rows_), [&](std::span<const int> some, std::span<const float* const> features) {
    for (int first = 0; first < length(some); first += kRowsTogether) {
      const auto dots = four_dots(four_rows(features, first), rounded.data(), width_);
      for (int k = 0; k < std::min(kRowsTogether, length(some) - first); ++k)
        products[some[first + k]] = dots[k];
    }
  });
  return products;
}

Eigen::VectorXd FeatureRows::transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors) {
  Eigen::VectorXd sums = Eigen::VectorXd::Zero(width_);
  Eigen::VectorXf block_sums(width_);
  for_blocks(rows_that_count(factors),
             [&](std::span<const int> some, std::span<const float* const> features) {
               block_sums.setZero();
               for (int first = 0; first < length(some); first += kRowsTogether) {
                 std::array<float, kRowsTogether> four{};
                 for (int k = 0; k < std::min(kRowsTogether, length(some) - first); ++k) {
                   four[k] = static_cast<float>(factors[some[first + k]]);
                 }
                 add_four_rows(four_rows(features, first), four, width_, block_sums.data());
               }
               sums += block_sums.cast<double>();
             });
  return sums;
}

}  // namespace kernel_smote
