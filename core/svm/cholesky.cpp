#include "svm/cholesky.hpp"

#include <algorithm>
#include <cmath>

#include "simd.hpp"

namespace kernel_smote {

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

void Cholesky::solve_forward(Eigen::Ref<Eigen::VectorXd> x) const {
  factor_.topLeftCorner(size_, size_).triangularView<Eigen::Lower>().solveInPlace(x);
}

void Cholesky::solve_backward(Eigen::Ref<Eigen::VectorXd> x) const {
  factor_.topLeftCorner(size_, size_).triangularView<Eigen::Lower>().transpose().solveInPlace(x);
}

}  // namespace kernel_smote
