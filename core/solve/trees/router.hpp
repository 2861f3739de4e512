#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {

// Sends many rows down a tree together, a split at a time. That needs no branch on a row's cell, which the
// processor could not predict.
class Router {
 public:
  // Moves the rows that go left to the front, in order, and counts them.
  template <class GoesLeft>
  int divide(std::span<int> rows, const GoesLeft& goes_left) {
    if (spare_.size() < rows.size()) spare_.resize(rows.size());
    int* left = rows.data();
    int* right = spare_.data();
    for (const int row : rows) {
      const int step = static_cast<int>(goes_left(row));
      *left = row;
      *right = row;
      left += step;
      right += 1 - step;
    }
    std::copy(spare_.data(), right, left);
    Heartbeat::count(4.0 * length(rows));
    return static_cast<int>(left - rows.data());
  }

 private:
  std::vector<int> spare_;
};

}  // namespace kernel_smote
