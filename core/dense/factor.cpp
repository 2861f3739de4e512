#include "dense/factor.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

using simd::Floats;

constexpr int kRows = Panels::kRows;
// A tile of 8 × 4 sums takes eight of the sixteen registers, and leaves room for the factors.
constexpr int kColumns = 4;
// So many rows stay in the processor's cache while the factor passes once.
constexpr int kRowsTogether = 8 * kRows;
// Smaller entries become 0: their products would be subnormal, which is slow.
constexpr float kNegligible = 1e-17F;

// tile(r, c) −= Σₖ left(r, k) × right(c, k), over `count` columns of two panels.
void subtract_products(const float* left, const float* right, int count, float* tile) {
  std::array<Floats, 2UZ * kColumns> sums;
  for (int i = 0; i < length(sums); ++i) sums[i] = simd::load(tile + i * simd::kLanes);
  const auto subtract = [&](int k) {
    const Floats upper = simd::load(left + k * kRows);
    const Floats lower = simd::load(left + k * kRows + simd::kLanes);
    for (int c = 0; c < kColumns; ++c) {
      const Floats factor(right[k * kRows + c]);
      sums[2 * c] -= upper * factor;
      sums[2 * c + 1] -= lower * factor;
    }
  };
  for (const float* end = left + count * kRows; left != end; left += 2 * kRows, right += 2 * kRows) {
    subtract(0);
    subtract(1);
  }
  for (int i = 0; i < length(sums); ++i) sums[i].store_unaligned(tile + i * simd::kLanes);
}

// Forward substitution for the eight columns from `column` of the panel at `row`, whose columns before
// `first` are 0. inverse_pivot(c) is asked once column c lacks only its division.
template <class InversePivot>
void substitute(Panels& rows, int row, const Panels& lower, int first, int column,
                const InversePivot& inverse_pivot) {
  for (int start = column; start < column + kRows; start += kColumns) {
    subtract_products(rows.at(row, first), lower.at(start, first), start - first, rows.at(row, start));
    float* tile = rows.at(row, start);
    const float* triangle = lower.at(start, start);
    for (int c = 0; c < kColumns; ++c) {
      const Floats scale(inverse_pivot(start + c));
      for (int half = 0; half < kRows; half += simd::kLanes) {
        const Floats solved = simd::load(tile + c * kRows + half) * scale;
        (solved & xsimd::bitwise_cast(xsimd::abs(solved) > Floats(kNegligible)))
            .store_unaligned(tile + c * kRows + half);
      }
      for (int later = c + 1; later < kColumns; ++later) {
        const Floats factor(triangle[c * kRows + later]);
        for (int half = 0; half < kRows; half += simd::kLanes) {
          float* entries = tile + later * kRows + half;
          (simd::load(entries) - simd::load(tile + c * kRows + half) * factor).store_unaligned(entries);
        }
      }
    }
  }
  Heartbeat::count(2.0 * kRows * (column - first));
}

// The dot products among rows `from` to `to`, whose columns before `first` are 0.
Eigen::MatrixXd products_among(const Panels& rows, int from, int to, int first) {
  const int base = from / kRows * kRows;
  const int size = Panels::padded(to) - base;
  Eigen::MatrixXd products(size, size);
  for (int row = 0; row < size; row += kRows) {
    for (int column = 0; column < row + kRows; column += kColumns) {
      Eigen::Matrix<float, kRows, kColumns> tile = Eigen::Matrix<float, kRows, kColumns>::Zero();
      subtract_products(rows.at(base + row, first), rows.at(base + column, first),
                        Panels::padded(rows.columns()) - first, tile.data());
      products.block<kRows, kColumns>(row, column) = -tile.cast<double>();
    }
    Heartbeat::count(2.0 * row * rows.columns());
  }
  return products.block(from - base, from - base, to - from, to - from).selfadjointView<Eigen::Lower>();
}

}  // namespace

Factor::Factor(Panels matrix, std::span<const float> ridges)
    : lower_(std::move(matrix)), inverse_pivots_(Panels::padded(size())) {
  const auto known_pivot = [&](int c) { return inverse_pivots_[c]; };
  const auto new_pivot = [&](int c) {
    if (c >= size()) return 0.0F;
    return inverse_pivots_[c] = 1 / std::sqrt(std::max(0.0F, *lower_.at(c, c)) + ridges[c]);
  };
  for (int first = 0; first < size(); first += kRowsTogether) {
    const int end = std::min(size(), first + kRowsTogether);
    for (int column = 0; column < end; column += kRows) {
      if (column >= first) substitute(lower_, column, lower_, 0, column, new_pivot);
      for (int row = std::max(first, column + kRows); row < end; row += kRows) {
        substitute(lower_, row, lower_, 0, column, known_pivot);
      }
    }
  }
}

void Factor::whiten(Panels& rows, int first) const {
  const int start = first / kRows * kRows;
  for (int top = 0; top < rows.rows(); top += kRowsTogether) {
    for (int column = start; column < size(); column += kRows) {
      for (int row = top; row < std::min(rows.rows(), top + kRowsTogether); row += kRows) {
        substitute(rows, row, lower_, start, column, [&](int c) { return inverse_pivots_[c]; });
      }
    }
  }
}

void Factor::solve_forward(Eigen::MatrixXd& columns) const {
  for (auto x : columns.colwise()) {
    for (int top = 0; top < size(); top += kRows) {
      const int count = std::min(kRows, size() - top);
      Eigen::Vector<double, kRows> known = Eigen::Vector<double, kRows>::Zero();
      const float* entries = lower_.at(top, 0);
      for (int k = 0; k < top + count; ++k, entries += kRows) {
        if (k >= top) x[k] = (x[k] - known[k - top]) * inverse_pivots_[k];
        known += Eigen::Vector<float, kRows>::Map(entries).cast<double>() * x[k];
      }
    }
    Heartbeat::count(0.5 * size() * size());
  }
}

void Factor::solve_backward(Eigen::MatrixXd& columns) const {
  for (auto x : columns.colwise()) {
    for (int top = Panels::padded(size()) - kRows; top >= 0; top -= kRows) {
      Eigen::Vector<double, kRows> solved = Eigen::Vector<double, kRows>::Zero();
      for (int k = std::min(size(), top + kRows) - 1; k >= 0; --k) {
        x[k] -= Eigen::Vector<float, kRows>::Map(lower_.at(top, k)).cast<double>().dot(solved);
        if (k >= top) solved[k - top] = x[k] *= inverse_pivots_[k];
      }
    }
    Heartbeat::count(0.5 * size() * size());
  }
}

// Entry (i, j) of the inverse is L⁻¹eᵢ · L⁻¹eⱼ, and L⁻¹eᵢ is 0 before i.
std::vector<Eigen::MatrixXd> Factor::inverse_blocks(std::span<const int> ends) const {
  std::vector<Eigen::MatrixXd> blocks;
  for (int first = 0; length(blocks) < length(ends); first = ends[blocks.size() - 1]) {
    const int end = *std::ranges::lower_bound(ends, std::min(ends.back(), first + kRowsTogether));
    Panels rows(end - first, size());
    for (int i = first; i < end; ++i) *rows.at(i - first, i) = 1;
    whiten(rows, first);
    for (int from = first; from < end;) {
      // Small blocks are cut from one product.
      const int to = *std::ranges::lower_bound(ends, std::min(end, from + kRows));
      const Eigen::MatrixXd products = products_among(rows, from - first, to - first, first / kRows * kRows);
      for (const int base = from; from < to; from = ends[blocks.size() - 1]) {
        const int count = ends[blocks.size()] - from;
        blocks.emplace_back(products.block(from - base, from - base, count, count));
      }
    }
  }
  return blocks;
}

}  // namespace kernel_smote
