#pragma once

#include <vector>

#include "study/grid.hpp"
#include "study/inner_splits.hpp"
#include "study/job.hpp"

namespace kernel_smote {

struct SearchResult {
  // NaN for a cell that was skipped.
  std::vector<double> scores;
  // Best first: ten for a blend, otherwise one.
  std::vector<int> chosen;
};

// Finds the cell with the best mean metric over the inner folds, or a blend's cells with the best GM on the
// pooled folds. A cell is skipped once it could not be chosen even if it did as well as possible on its
// remaining folds. Throws "not-separable" if every cell is a hard margin that does not exist.
SearchResult search(const Job& job, const Grid& grid, InnerSplits& splits, const Progress& progress);

[[noreturn]] void refuse_hard_margin();

}  // namespace kernel_smote
