#include "kernel/point_pairs.hpp"

#include <algorithm>
#include <limits>

#include "error.hpp"
#include "indexes.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// Leaves room to square a kernel value in a float.
constexpr float kLargestKernelValue = 1e18F;

// With few features, a measure is computed as quickly as it is read, unless the processor's cache holds it.
constexpr int kFewFeatures = 12;
constexpr double kCachedBytesPerFeature = 3e5;

}  // namespace

PackedPoints pack(const Points& points) {
  const int width = static_cast<int>(points.cols());
  const int count = point_count(points);
  PackedPoints packed{.values = std::vector<float>(static_cast<std::size_t>(simd::padded(count)) * width),
                      .blocks = simd::padded(count) / simd::kBlock,
                      .width = width};
  for (int first = 0; first < count; first += simd::kBlock) {
    using Block = Eigen::Matrix<float, simd::kBlock, Eigen::Dynamic>;
    const int rows = std::min(simd::kBlock, count - first);
    Eigen::Map<Block>(&packed.values[static_cast<std::size_t>(first) * width], simd::kBlock, width)
        .topRows(rows) = points.middleRows(first, rows);
  }
  return packed;
}

PointPairs::PointPairs(const KernelFamily& family, const Points& left, const Points& right,
                       MemoryAllowance& allowance)
    : family_(&family), left_(&left), columns_(point_count(right)), right_(pack(right)) {
  const double bytes = RowCache::bytes_for(rows(), columns_);
  const bool repays = width() > kFewFeatures || bytes < kCachedBytesPerFeature * width();
  if (!family.measure_uses_gamma && repays && bytes <= allowance.bytes) {
    allowance.bytes -= bytes;
    measures_.emplace(rows(), columns_, bytes);
  }
}

const float* PointPairs::measures(const Kernel& kernel, int index, float* scratch, int first_block) {
  const auto measure = [&](float* into, int first = 0) {
    family_->measure(kernel, left_->row(index).data(), right_.from(first), into + first * simd::kBlock);
  };
  if (measures_) return measures_->row(index, measure);
  measure(scratch, first_block);
  return scratch;
}

void PointPairs::row(const Kernel& kernel, int index, float* out, int first_block) {
  const int first = first_block * simd::kBlock;
  const KernelFamily& own = kernel.name == family_->name ? *family_ : kernel_family(kernel.name);
  own.finish(kernel, measures(kernel, index, out, first_block) + first, simd::padded(columns_) - first,
             out + first);
}

std::vector<int> PointPairs::out_of_reach(const Kernel& kernel) {
  if (!family_->vanishes) return {};
  Eigen::ArrayXf values(simd::padded(columns_));
  if (least_measures_.size() == 0) {
    least_measures_.setConstant(values.size(), std::numeric_limits<float>::max());
    for (int index = 0; index < rows(); ++index) {
      least_measures_ =
          least_measures_.min(Eigen::ArrayXf::Map(measures(kernel, index, values.data()), values.size()));
    }
  }
  family_->finish(kernel, least_measures_.data(), length(values), values.data());
  return indexes_where(columns_, [&](int column) { return values[column] == 0; });
}

PackedPoints PointPairs::pack_left(std::span<const int> rows) const {
  return pack(pick_points(*left_, rows));
}

void PointPairs::row_against(const Kernel& kernel, int index, const PackedPoints& others, float* out) const {
  family_->measure(kernel, left_->row(index).data(), others.from(0), out);
  family_->finish(kernel, out, others.blocks * simd::kBlock, out);
}

std::vector<float> PointPairs::diagonal(const Kernel& kernel) {
  if (own_measures_.empty() || family_->measure_uses_gamma) {
    own_measures_.resize(simd::padded(columns_));
    family_->measure(kernel, nullptr, right_.from(0), own_measures_.data());
  }
  std::vector<float> values(own_measures_.size());
  family_->finish(kernel, own_measures_.data(), length(values), values.data());
  values.resize(columns_);
  if (!std::ranges::all_of(values, [](float value) { return std::abs(value) < kLargestKernelValue; })) {
    throw Error("kernel-overflow", "The " + kernel.name +
                                       " kernel's values are too large on this table. Use fewer columns, a "
                                       "lower degree or gamma, or another kernel.");
  }
  return values;
}

}  // namespace kernel_smote
