#include "solve/dual/cholesky.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "heartbeat.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

constexpr int kPanel = 4;
using Panel = std::array<const double*, kPanel>;

}  // namespace

bool Cholesky::append(Eigen::Ref<Eigen::VectorXd> row, double diagonal, double least_pivot,
                      const Eigen::RowVector2d& sides) {
  solve_forward(row);
  const double squared_pivot = diagonal - row.squaredNorm();
  if (!(squared_pivot > least_pivot)) return false;
  factor_.row(size_).head(size_) = row;
  factor_(size_, size_) = std::sqrt(squared_pivot);
  inverse_pivots_[size_] = 1 / factor_(size_, size_);
  for (int side = 0; side < 2; ++side) {
    sides_(size_, side) = (sides[side] - row.dot(solved_sides().col(side))) * inverse_pivots_[size_];
  }
  ++size_;
  return true;
}

void Cholesky::remove(int index) {
  --size_;
  for (int column = 0; column <= index; ++column) {
    double* entries = &factor_(index, column);
    std::copy_n(entries + 1, size_ - index, entries);
  }
  // Without its row, L has one entry above the diagonal in each later column. Givens rotations clear them,
  // and move each column up a row on the way.
  for (int column = index; column < size_; ++column) {
    double* left = &factor_(0, column);
    double* right = &factor_(0, column + 1);
    inverse_pivots_[column] =
        1 / std::sqrt(left[column] * left[column] + right[column + 1] * right[column + 1]);
    const double cosine = left[column] * inverse_pivots_[column];
    const double sine = right[column + 1] * inverse_pivots_[column];
    int i = column;
    for (; i + 2 <= size_; i += 2) {
      const simd::Doubles a = simd::load(left + i);
      const simd::Doubles b = simd::load(right + i + 1);
      (cosine * a + sine * b).store_unaligned(left + i);
      (cosine * b - sine * a).store_unaligned(right + i);
    }
    if (i < size_) {
      right[i] = cosine * right[i + 1] - sine * left[i];
      left[i] = cosine * left[i] + sine * right[i + 1];
    }
    const Eigen::RowVector2d first = sides_.row(column);
    sides_.row(column) = cosine * first + sine * sides_.row(column + 1);
    sides_.row(column + 1) = cosine * sides_.row(column + 1) - sine * first;
  }
}

// Both solves take four columns at a time, so that x is read once for four of them.
void Cholesky::solve_forward(Eigen::Ref<Eigen::VectorXd> x) const {
  Heartbeat::count(size_ * size_);
  double* const values = x.data();
  for (int first = 0; first < size_; first += kPanel) {
    const int end = std::min(first + kPanel, size_);
    for (int column = first; column < end; ++column) {
      values[column] *= inverse_pivots_[column];
      for (int i = column + 1; i < end; ++i) values[i] -= factor_(i, column) * values[column];
    }
    if (end == size_) return;
    const Panel panel{&factor_(0, first), &factor_(0, first + 1), &factor_(0, first + 2),
                      &factor_(0, first + 3)};
    const std::array<double, kPanel> solved{values[first], values[first + 1], values[first + 2],
                                            values[first + 3]};
    int i = end;
    for (; i + 2 <= size_; i += 2) {
      const auto term = [&](int k) { return simd::load(panel[k] + i) * solved[k]; };
      (simd::load(values + i) - ((term(0) + term(1)) + (term(2) + term(3)))).store_unaligned(values + i);
    }
    for (int k = 0; i < size_ && k < kPanel; ++k) values[i] -= panel[k][i] * solved[k];
  }
}

void Cholesky::solve_backward(Eigen::Ref<Eigen::VectorXd> x) const {
  Heartbeat::count(size_ * size_);
  double* const values = x.data();
  for (int end = size_; end > 0; end -= kPanel) {
    const int first = std::max(0, end - kPanel);
    Panel panel{};
    std::array<simd::Doubles, kPanel> dots;
    for (int k = 0; k < kPanel; ++k) {
      panel[k] = &factor_(0, std::min(first + k, end - 1));
      dots[k] = simd::Doubles(0);
    }
    for (int i = end; i < size_; i += 2) {
      const simd::Doubles solved = simd::load(values + i);
      for (int k = 0; k < kPanel; ++k) dots[k] += simd::load(panel[k] + i) * solved;
    }
    std::array<double, kPanel> sums{};
    for (int k = 0; k < kPanel; ++k) sums[k] = xsimd::reduce_add(dots[k]);
    for (int column = end - 1; column >= first; --column) {
      double rest = values[column] - sums[column - first];
      for (int i = column + 1; i < end; ++i) rest -= factor_(i, column) * values[i];
      values[column] = rest * inverse_pivots_[column];
    }
  }
}

}  // namespace kernel_smote
