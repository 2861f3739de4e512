#include "kernel/gram_product.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "heartbeat.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

using simd::Floats;

// A stored entry costs about ten times a dense one.
constexpr double kSparseShare = 0.1;
constexpr Eigen::Index kMostSparseEntries = 4'000'000;

}  // namespace

GramProduct::GramProduct(GramMatrix& gram)
    : gram_(&gram),
      scratch_(simd::kLanes, simd::padded(gram.size())),
      lower_(gram.size(), gram.size()),
      is_sparse_(gather_sparse()) {
  if (!is_sparse_) lower_ = {};
}

// Gives up as soon as the rows seen are too dense.
bool GramProduct::gather_sparse() {
  const int count = gram_->size();
  double seen = 0;
  for (int row = 0; row < count; ++row) {
    const float* values = gram_->row_from_diagonal(row, scratch_.data());
    lower_.startVec(row);
    for (int first = row / simd::kLanes * simd::kLanes; first < count; first += simd::kLanes) {
      for (auto lanes = (simd::load(values + first) != Floats(0)).mask(); lanes != 0; lanes &= lanes - 1) {
        const int column = first + std::countr_zero(lanes);
        if (column >= row && column < count) lower_.insertBack(column, row) = values[column];
      }
    }
    seen += count - row;
    const Eigen::Index stored = lower_.data().size();
    if (static_cast<double>(stored) > kSparseShare * seen + 2 * count || stored > kMostSparseEntries)
      return false;
  }
  lower_.finalize();
  return true;
}

Eigen::VectorXd GramProduct::operator()(const Eigen::Ref<const Eigen::VectorXd>& vector) {
  const int count = gram_->size();
  Eigen::VectorXf factor = Eigen::VectorXf::Zero(simd::padded(count));
  factor.head(count) = vector.cast<float>();
  Eigen::VectorXf product = Eigen::VectorXf::Zero(factor.size());
  if (is_sparse_) {
    product.head(count).noalias() = lower_.selfadjointView<Eigen::Lower>() * factor.head(count);
  } else {
    for (int first = 0; first < count; first += simd::kLanes)
      add_dense_strip(first, factor.data(), product.data());
  }
  return product.head(count).cast<double>();
}

// Four rows from the diagonal on. Each entry past the diagonal block also serves as its mirror image.
void GramProduct::add_dense_strip(int first, const float* factor, float* product) {
  const int count = gram_->size();
  Heartbeat::count(simd::kLanes * (count - first));
  std::array<const float*, simd::kLanes> rows{};
  std::array<Floats, simd::kLanes> dots;
  std::array<Floats, simd::kLanes> own;
  for (int k = 0; k < simd::kLanes; ++k) {
    rows[k] = gram_->row_from_diagonal(std::min(first + k, count - 1), scratch_.row(k).data());
    dots[k] = simd::load(rows[k] + first) * simd::load(factor + first);
    own[k] = Floats(factor[first + k]);
  }
  for (int i = first + simd::kLanes; i < count; i += simd::kLanes) {
    const Floats others = simd::load(factor + i);
    std::array<Floats, simd::kLanes> mirrored;
    for (int k = 0; k < simd::kLanes; ++k) {
      const Floats entries = simd::load(rows[k] + i);
      dots[k] += entries * others;
      mirrored[k] = entries * own[k];
    }
    (simd::load(product + i) + ((mirrored[0] + mirrored[1]) + (mirrored[2] + mirrored[3])))
        .store_unaligned(product + i);
  }
  for (int k = 0; k < simd::kLanes; ++k) product[first + k] += xsimd::reduce_add(dots[k]);
}

}  // namespace kernel_smote
