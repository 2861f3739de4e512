#pragma once

#include <vector>

#include "study/study.hpp"

namespace kernel_smote {

// A whole data set as a sampler leaves it: the real rows that it keeps, then its synthetic ones.
struct Resampled {
  // For each, a row of the data set: its own or, for a synthetic row, the nearer of the two that it lies
  // between.
  std::vector<int> rows;
  int real_rows = 0;
  // In the input space, the synthetic rows' cells. A number lies between the two rows' numbers, in its own
  // units. A category, a number with just two values, and a cell that is missing in either row, are the
  // nearer row's. In feature space, every row's image.
  Features cells;
  // The kernel of the images, which the search chose.
  Kernel kernel;
  Counts counts;
};

// Throws "bad-settings" unless the task's method samples, into rows that can be written down.
Resampled resample(const Study& study, const Task& task, const Progress& progress);

}  // namespace kernel_smote
