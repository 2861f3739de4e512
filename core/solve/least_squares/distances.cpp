#include "solve/least_squares/distances.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "kernel/point_pairs.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// Their pairs place a median to a few percent.
constexpr int kMedianPoints = 128;

void measure_row(const float* point, const PackedPoints& others, int first_block, float* out) {
  static const Kernel kAny{.name = "gaussian"};
  static const auto kMeasure = kernel_family(kAny.name).measure;
  kMeasure(kAny, point, others.from(first_block), out + first_block * simd::kBlock);
}

}  // namespace

Points squared_distances(const Points& left, const Points& right) {
  const PackedPoints packed = pack(right);
  Points squared(left.rows(), simd::padded(point_count(right)));
  for (int i = 0; i < point_count(left); ++i)
    measure_row(left.row(i).data(), packed, 0, squared.row(i).data());
  return squared;
}

Points squared_distances(const Points& points) {
  const int count = point_count(points);
  const PackedPoints packed = pack(points);
  Points squared(count, simd::padded(count));
  for (int first = 0; first < count; first += simd::kBlock) {
    const int end = std::min(count, first + simd::kBlock);
    for (int i = first; i < end; ++i)
      measure_row(points.row(i).data(), packed, first / simd::kBlock, squared.row(i).data());
    for (int j = end; j < count; ++j) {
      for (int i = first; i < end; ++i) squared(j, i) = squared(i, j);
    }
  }
  return squared;
}

std::vector<int> median_sample(int points) {
  std::vector<int> sample(std::min(kMedianPoints, points));
  for (int i = 0; i < length(sample); ++i) sample[i] = static_cast<int>(1LL * i * points / length(sample));
  return sample;
}

double median_distance(const Points& points) {
  const std::vector sample = median_sample(point_count(points));
  const Points squared = squared_distances(pick_points(points, sample));
  std::vector<double> apart;
  for (int i = 0; i < length(sample); ++i) {
    for (int j = 0; j < i; ++j) {
      if (squared(i, j) > 0) apart.push_back(squared(i, j));
    }
  }
  if (apart.empty()) return 1;
  return std::sqrt(number_at_rank(apart, length(apart) / 2));
}

}  // namespace kernel_smote
