#include "kernel/gram_matrix.hpp"

#include <array>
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

void GramMatrix::select(std::span<const int> columns) { selection_.assign(columns.begin(), columns.end()); }

void GramMatrix::selected_row(int row, float* out) {
  const float* values = full_row(row);
  for (const int column : selection_) *out++ = values[column];
}

Eigen::VectorXd GramMatrix::times(const Eigen::Ref<const Eigen::VectorXd>& vector) {
  constexpr int kTogether = RowCache::kRowsHeld;
  const int count = size();
  Eigen::VectorXf factor = Eigen::VectorXf::Zero(simd::padded(count));
  factor.head(count) = vector.cast<float>();
  Eigen::VectorXd product(count);
  for (int first = 0; first < count; first += kTogether) {
    std::array<const float*, kTogether> rows{};
    std::array<simd::Floats, kTogether> even;
    for (int k = 0; k < kTogether; ++k) {
      rows[k] = full_row(std::min(first + k, count - 1));
      even[k] = simd::Floats(0);
    }
    std::array odd = even;
    for (int i = 0; i < count; i += 2 * simd::kLanes) {
      const simd::Floats low = simd::load(factor.data() + i);
      const simd::Floats high = simd::load(factor.data() + i + simd::kLanes);
      for (int k = 0; k < kTogether; ++k) {
        even[k] += low * simd::load(rows[k] + i);
        odd[k] += high * simd::load(rows[k] + i + simd::kLanes);
      }
    }
    for (int k = 0; k < kTogether; ++k) {
      product[std::min(first + k, count - 1)] = xsimd::reduce_add(even[k] + odd[k]);
    }
  }
  return product;
}

}  // namespace kernel_smote
