#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "indexes.hpp"

namespace kernel_smote {

inline constexpr int kMostBins = 256;

// A column's cells as one byte each. The last bin holds the missing ones.
struct BinnedColumn {
  int column = 0;
  // Of numbers: each bin's upper edge.
  std::vector<double> edges{};
  // Of a category: each bin's level. One more bin, before the last, holds the rarer levels.
  std::vector<int> levels{};
  std::vector<std::uint8_t> cells{};

  [[nodiscard]] bool is_category() const { return edges.empty(); }
  [[nodiscard]] int missing_bin() const { return is_category() ? length(levels) + 1 : length(edges); }
  [[nodiscard]] int bins() const { return missing_bin() + 1; }
};

// Bins `rows`, from their cells alone, with at most `number_bins` for a column's numbers. Leaves out columns
// that do not vary.
std::vector<BinnedColumn> binned_columns(const Features& features, std::span<const int> rows,
                                         int number_bins);

}  // namespace kernel_smote
