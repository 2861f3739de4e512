#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

struct Summary {
  double mean;
  double sd;  // The sample standard deviation; 0 for fewer than two values.
};

Summary summarise(std::span<const double> values);

// The columns of a row-major table.
std::vector<std::vector<double>> split_columns(std::span<const double> table, int columns);

// Each cell's mean over the grids (row-major, grids x cells) that did not skip it. NaN means skipped.
std::vector<double> mean_of_grids(std::span<const double> grids, int cells);

}  // namespace kernel_smote
