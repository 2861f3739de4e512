#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

struct Summary {
  double mean;
  double sd;  // The sample standard deviation; 0 for fewer than two values.
};

Summary summarise(std::span<const double> values);

struct Interval {
  double low;
  double high;

  [[nodiscard]] bool holds(double value) const { return low <= value && value <= high; }
};

// Where scores lie unless they are wild: the span of all but the few most extreme, and as much again on each
// side. The few are under 1% of the rows, so that a rare class far from the rest is not taken for wild.
// If its size is known, they are up to a fifth of it instead.
Interval tame_range(std::span<const double> scores, int rare_rows = 0);

// The standard deviation of the scores that are not wild.
double robust_spread(std::span<const double> scores, int rare_rows = 0);

// The columns of a row-major table.
std::vector<std::vector<double>> split_columns(std::span<const double> table, int columns);

// Each cell's mean over the grids (row-major, grids x cells) that did not skip it. NaN means skipped.
std::vector<double> mean_of_grids(std::span<const double> grids, int cells);

}  // namespace kernel_smote
