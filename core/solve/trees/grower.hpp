#pragma once

#include <span>
#include <vector>

#include "solve/trees/forest.hpp"
#include "solve/trees/histograms.hpp"
#include "solve/trees/router.hpp"

namespace kernel_smote {

struct TreeShape {
  int leaves = 8;
  // Each side of a split has the curvature of this many of the leaf's average rows.
  double least_rows = 10;
  // The share of its Newton step that a leaf takes.
  double rate = 0.06;
};

// Grows one tree after another, always splitting the leaf that gains most.
class Grower {
 public:
  explicit Grower(const TreeShape& shape) : shape_(shape) {}

  // Fits a tree to the pulls of `fitted`, adds it to `forest`, and adds its leaves to the scores of `fitted`
  // and of `others`, both of which it reorders. Where no split gains anything, nothing is added.
  void grow(std::vector<const BinnedColumn*> columns, std::span<const float> pulls, std::span<int> fitted,
            std::span<int> others, std::span<float> scores, Forest& forest);

 private:
  struct Leaf {
    std::span<int> fitted;
    std::span<int> others;
    Pull total;
    // The split that leads to it, or −1, and by which side.
    int parent = -1;
    bool is_left = false;
    BinSplit best{};
  };

  void find_split(int leaf);
  void split(int leaf, std::span<const float> pulls, Forest& forest);

  TreeShape shape_;
  std::vector<Leaf> leaves_;
  Histograms histograms_;
  Router router_;
};

}  // namespace kernel_smote
