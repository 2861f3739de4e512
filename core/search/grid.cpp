#include "search/grid.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace kernel_smote {
namespace {

std::vector<Cell> combinations_of(const std::vector<Axis>& axes) {
  std::vector<Cell> cells(1);
  for (const Axis& axis : axes) {
    for (const Cell& start : std::exchange(cells, {})) {
      for (const double value : axis.values) {
        cells.emplace_back(start).parameters.push_back({.name = axis.name, .value = value});
      }
    }
  }
  return cells;
}

}  // namespace

Grid::Grid(std::vector<Axis> axes)
    : axes_(std::move(axes)),
      cells_(combinations_of(axes_)),
      paths_(axes_.empty() ? 1 : size() / length(axes_.front().values)) {}

bool Grid::on_edge(int cell) const {
  return std::ranges::any_of(axes_, [&](const Axis& axis) {
    const double value = cells_[cell][axis.name];
    // Nothing lies beyond infinity, so it is no edge.
    return axis.open_ended && axis.values.size() > 1 && std::isfinite(value) &&
           (value == axis.values.front() || value == axis.values.back());
  });
}

std::vector<double> axis_values(std::span<const double> values) {
  const std::set sorted(values.begin(), values.end());
  return {sorted.begin(), sorted.end()};
}

}  // namespace kernel_smote
