#pragma once

#include <cstddef>
#include <vector>

#include "simd.hpp"

namespace kernel_smote {

// A matrix of floats in the order that SIMD multiplies it: panels of eight rows, each column after column.
// Rows and columns are padded with zeros to whole panels.
class Panels {
 public:
  static constexpr int kRows = 2 * simd::kLanes;

  static constexpr int padded(int count) { return (count + kRows - 1) / kRows * kRows; }

  Panels(int rows, int columns)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(padded(rows)) * padded(columns)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }

  // The next rows of the panel follow it, and then the panel's next column.
  [[nodiscard]] float* at(int row, int column) { return values_.data() + place(row, column); }
  [[nodiscard]] const float* at(int row, int column) const { return values_.data() + place(row, column); }

 private:
  [[nodiscard]] std::size_t place(std::size_t row, std::size_t column) const {
    return (row / kRows * padded(columns_) + column) * kRows + row % kRows;
  }

  int rows_;
  int columns_;
  std::vector<float> values_;
};

}  // namespace kernel_smote
