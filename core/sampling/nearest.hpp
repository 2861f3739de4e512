#pragma once

#include <algorithm>
#include <limits>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "indexes.hpp"

namespace kernel_smote {

// The nearest candidates seen so far. nanoflann's own result set breaks ties by the order of its visits.
class Nearest {
 public:
  using DistanceType = float;

  Nearest(std::span<const int> candidates, int count) : candidates_(candidates), found_(count) {}

  void start(int query) {
    query_ = query;
    reach_ = std::numeric_limits<float>::infinity();
    std::ranges::fill(found_, std::pair(reach_, std::numeric_limits<int>::max()));
  }

  void append_to(std::vector<int>& neighbours) const {
    for (const int row : found_ | std::views::values) neighbours.push_back(row);
  }

  // NOLINTBEGIN(readability-identifier-naming): nanoflann's names
  bool addPoint(float distance, unsigned position) {
    const std::pair entry(distance, candidates_[position]);
    if (entry.second == query_ || entry >= found_.back()) return true;
    int place = length(found_) - 1;
    for (; place > 0 && entry < found_[place - 1]; --place) found_[place] = found_[place - 1];
    found_[place] = entry;
    // A little past the last, since the tree's bounds are rounded and ties must still be offered.
    reach_ = found_.back().first * 1.0001F + std::numeric_limits<float>::min();
    return true;
  }
  [[nodiscard]] float worstDist() const { return reach_; }
  // NOLINTEND(readability-identifier-naming)
  static bool full() { return true; }
  static void sort() {}

 private:
  std::span<const int> candidates_;
  std::vector<std::pair<float, int>> found_;
  int query_ = -1;
  float reach_ = 0;
};

}  // namespace kernel_smote
