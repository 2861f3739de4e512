#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "screen/drift.hpp"
#include "screen/giveaways.hpp"
#include "screen/wild_values.hpp"

namespace kernel_smote {

// What a data set's content says about how far a validation of it can be trusted.
struct Screening {
  // For each row, the first row that it is a copy or a near copy of, or itself. Empty if there is no copy.
  std::vector<int> originals;
  // The rows that copy an earlier one, exactly or nearly.
  int copies = 0;
  int near_copies = 0;
  // The data set's groups, joined wherever copies link them. Empty if there is no copy.
  std::vector<int> groups;
  std::vector<Giveaway> giveaways;
  std::vector<WildValues> wild_values;
  // As `find_drifts` gives them. Empty unless the folds are to be drawn at random.
  std::vector<Drift> drifts;
};

// Takes time about in proportion to the table's cells.
Screening screen(const Dataset& dataset, std::span<const double> orders = {});

}  // namespace kernel_smote
