#pragma once

#include <vector>

#include "search/trials.hpp"

namespace kernel_smote {

// Which cells a search is to find.
struct Selection {
  int cells = 1;
  // By GM on all partitions' test rows together, in place of the mean of the settings' metric.
  bool by_pooled_gm = false;
};

struct SearchResult {
  // NaN for a cell that was skipped.
  std::vector<double> scores;
  // Best first.
  std::vector<int> chosen;
  // For each partition, the chosen cells' fits, if they were kept.
  std::vector<std::vector<CellFit>> fits;
};

// Finds the best cells. A cell is skipped once it could not be chosen even if it did
// as well as possible on its remaining partitions. Throws "not-separable" if every cell is a hard margin that
// does not exist.
SearchResult search(Trials& trials, Selection selection, const Progress& progress);

[[noreturn]] void refuse_hard_margin();

}  // namespace kernel_smote
