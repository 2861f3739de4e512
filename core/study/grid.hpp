#pragma once

#include <vector>

#include "indexes.hpp"
#include "study/job.hpp"
#include "study/results.hpp"

namespace kernel_smote {

// The cells to search, in the order that breaks ties: the smaller C first, then the smaller γ. A path is the
// cells that differ only in C, and is numbered by its first cell.
class Grid {
 public:
  explicit Grid(const Job& job);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] int size() const { return length(cells_); }
  [[nodiscard]] int paths() const { return paths_; }
  [[nodiscard]] int path_of(int cell) const { return cell % paths_; }
  [[nodiscard]] int member_of(int path) const { return path % members_; }
  [[nodiscard]] bool on_edge(int cell) const;

 private:
  std::vector<Cell> cells_;
  int members_ = 1;
  int paths_ = 1;
};

}  // namespace kernel_smote
