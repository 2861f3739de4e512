#pragma once

#include <span>
#include <vector>

#include "solve/trees/best_split.hpp"

namespace kernel_smote {

// For each leaf of a growing tree, its rows' pulls summed by the bins of some columns.
class Histograms {
 public:
  // Starts a tree on these columns.
  void reset(std::vector<const BinnedColumn*> columns, int leaves);

  // `pulls` holds each row's slope and curvature in turn. Gives their sum over `rows`.
  Pull sum(int leaf, std::span<const int> rows, std::span<const float> pulls);

  // After `leaf` is split, its sums less those of one side are those of the other, which need not be read.
  // `added` holds the sums of one side, and that side is `leaf` itself if `swap` is set.
  void subtract(int leaf, int added, bool swap);

  [[nodiscard]] BinSplit best_split(int leaf, Pull total, double least_curvature) const;

 private:
  std::vector<const BinnedColumn*> columns_;
  // Where each column's bins start, and the last one's end.
  std::vector<int> starts_;
  std::vector<std::vector<Pull>> leaves_;
};

}  // namespace kernel_smote
