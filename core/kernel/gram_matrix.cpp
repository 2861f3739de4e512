#include "kernel/gram_matrix.hpp"

#include <algorithm>
#include <utility>

#include "indexes.hpp"
#include "kernel/weighted_sum.hpp"
#include "simd.hpp"

namespace kernel_smote {

GramMatrix::GramMatrix(PointPairs& pairs, Kernel kernel, double cache_bytes)
    : pairs_(&pairs),
      kernel_(std::move(kernel)),
      diagonal_(pairs.diagonal(kernel_)),
      cache_bytes_(cache_bytes),
      cache_(pairs.rows(), pairs.columns(), cache_bytes) {}

const float* GramMatrix::full_row(int row) {
  return cache_.row(row, [&](float* out) { pairs_->row(kernel_, row, out); });
}

const float* GramMatrix::row_from_diagonal(int row, float* scratch) {
  if (cache_.holds(row) || !cache_.is_full()) return full_row(row);
  pairs_->row(kernel_, row, scratch, row / simd::kBlock);
  return scratch;
}

double GramMatrix::lend(double bytes) {
  constexpr double kMostLent = 0.75;
  const double lent = std::min(bytes, kMostLent * cache_bytes_);
  cache_.limit(cache_bytes_ - lent);
  return lent;
}

void GramMatrix::add_rows(std::span<const int> rows, std::span<const double> weights,
                          std::span<double> sums) {
  add_weighted_rows([&](int k) { return full_row(rows[k]); }, weights, sums);
}

void GramMatrix::select(std::span<const int> columns) {
  selection_.assign(columns.begin(), columns.end());
  // 9 MB of floats, about a core's share of a last-level cache. Past that, picking from a row costs as much
  // as reading it all.
  constexpr int kRowsThatStayCached = 1500;
  // Rough cycles a value, which only choose between two ways to the same number: the exponential, one
  // feature of a four-lane distance, and a float from main memory.
  constexpr double kFinishCycles = 2;
  constexpr double kFeatureCycles = 0.25;
  constexpr double kReadCycles = 1.5;
  const double computing = length(columns) * (kFinishCycles + kFeatureCycles * pairs_->width());
  always_computes_ = size() > kRowsThatStayCached && computing < kReadCycles * size();
  const bool may_compute = always_computes_ || cache_.capacity() < length(columns);
  selected_points_ = pairs_->pack_left(may_compute ? columns : std::span<const int>());
  computed_.resize(simd::padded(length(columns)));
}

void GramMatrix::selected_row(int row, float* out) {
  if (selected_points_.blocks > 0 && (always_computes_ || !cache_.holds(row))) {
    pairs_->row_against(kernel_, row, selected_points_, computed_.data());
    std::copy_n(computed_.data(), selection_.size(), out);
    return;
  }
  const float* values = full_row(row);
  const int* column = selection_.data();
  const int* const end = column + selection_.size();
  for (; end - column >= simd::kLanes; column += simd::kLanes, out += simd::kLanes) {
    simd::Floats(values[column[0]], values[column[1]], values[column[2]], values[column[3]])
        .store_unaligned(out);
  }
  while (column != end) *out++ = values[*column++];
}

}  // namespace kernel_smote
