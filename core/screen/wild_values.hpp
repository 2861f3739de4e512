#pragma once

#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

// A column's few values that lie far outside the range of all the others, such as 99999 for "unknown".
struct WildValues {
  int column = 0;
  int count = 0;
  int first_row = 0;
  // The range of the others.
  double low = 0;
  double high = 0;
};

std::vector<WildValues> find_wild_values(const Features& features);

}  // namespace kernel_smote
