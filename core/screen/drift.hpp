#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

// How the rarest class changes over five periods of equal rows. If it does, random folds let a model look
// into the period that it is tested on, which it never can in use.
struct Drift {
  bool found = false;
  int label = 0;
  // The class's lowest and highest share of a period.
  double lowest_share = 0;
  double highest_share = 0;
  // Where the share is steady, the column whose bearing on the class changes most. Otherwise −1.
  int column = -1;
};

// One for each order in `orders`, which holds a time for every row, order after order, and then one for the
// rows' own order. A file that was sorted by class does not count as drifting.
std::vector<Drift> find_drifts(const Dataset& dataset, std::span<const int> groups,
                               std::span<const double> orders);

}  // namespace kernel_smote
