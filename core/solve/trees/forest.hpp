#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

// Trees on a table's own columns. A row's score is the sum of the leaves that it reaches. A branch is the
// index of a later split, or −1 − the index of a leaf.
struct Forest {
  // Each tree's first split.
  std::vector<int> roots;

  // For each split. A missing cell goes left if `missing_left` is 1. Otherwise a split that has levels sends
  // those left, and one that has none sends left what is at most its threshold.
  std::vector<int> columns;
  std::vector<double> thresholds;
  std::vector<int> missing_left;
  // Where its levels end in `levels`. They start where the last split's end.
  std::vector<int> level_ends;
  std::vector<int> left;
  std::vector<int> right;

  std::vector<int> levels;
  std::vector<double> leaves;

  [[nodiscard]] std::span<const int> levels_of(int split) const {
    const int first = split == 0 ? 0 : level_ends[split - 1];
    return std::span(levels).subspan(first, level_ends[split] - first);
  }
};

// Adds the first `trees` trees of `more`, with their leaves times `factor`. Each tree's splits and leaves
// must stand together, with one more leaf than splits.
void append_trees(Forest& forest, const Forest& more, int trees, double factor);

// So many rows are scored together. Their cells stay in the processor's cache while every tree reads them.
inline constexpr int kForestRows = 2048;

// scores[i] += the forest's score of rows[i].
void add_forest_scores(const Forest& forest, const Features& features, std::span<const int> rows,
                       std::span<double> scores);

// Whether every index stays inside the forest, and inside a table of so many columns.
bool is_sound(const Forest& forest, int columns);

}  // namespace kernel_smote
