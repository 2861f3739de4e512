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
      cache_(pairs.rows(), pairs.columns(), cache_bytes) {}

const float* GramMatrix::full_row(int row) {
  return cache_.row(row, [&](float* out) { pairs_->row(kernel_, row, out); });
}

void GramMatrix::add_rows(std::span<const int> rows, std::span<const double> weights,
                          std::span<double> sums) {
  add_weighted_rows([&](int k) { return full_row(rows[k]); }, weights, sums);
}

void GramMatrix::select(std::span<const int> columns) {
  selection_.assign(columns.begin(), columns.end());
  // In rough cycles. Once K outgrows the processor's caches, picking from a row costs as much as reading it
  // all.
  constexpr int kRowsThatStayCached = 1500;
  const double computing = length(columns) * (2 + 0.25 * pairs_->width());
  const bool compute = size() > kRowsThatStayCached && computing < 1.5 * size();
  selected_points_ = pairs_->pack_left(compute ? columns : std::span<const int>());
  computed_.resize(simd::padded(length(columns)));
}

void GramMatrix::selected_row(int row, float* out) {
  if (selected_points_.blocks > 0) {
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
