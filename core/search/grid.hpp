#pragma once

#include <span>
#include <vector>

#include "indexes.hpp"
#include "search/cell.hpp"

namespace kernel_smote {

// Every combination of the axes' values, in the order that breaks ties: by the first axis, then the next. A
// path is the cells that differ only on the first axis, and is numbered by its first cell.
class Grid {
 public:
  explicit Grid(std::vector<Axis> axes);

  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] int size() const { return length(cells_); }
  [[nodiscard]] int paths() const { return paths_; }
  [[nodiscard]] int path_of(int cell) const { return cell % paths_; }
  [[nodiscard]] bool on_edge(int cell) const;

 private:
  std::vector<Axis> axes_;
  std::vector<Cell> cells_;
  int paths_;
};

// Ascending and without repeats, as an axis needs them.
std::vector<double> axis_values(std::span<const double> values);

}  // namespace kernel_smote
