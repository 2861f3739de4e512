#pragma once

#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

// Columns from which the simplest of rules nearly gives the class, as if they were filled in after the
// outcome.
struct Giveaway {
  // One column, or a few flags of which any one tells the class.
  std::vector<int> columns;
  // The mean, over the classes, of the share of rows that the rule gets right.
  double accuracy = 0;
};

// Single columns, best first, and then at most one set of flags among the rest.
std::vector<Giveaway> find_giveaways(const Dataset& dataset);

}  // namespace kernel_smote
