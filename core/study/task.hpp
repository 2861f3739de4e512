#pragma once

#include <span>
#include <string>
#include <vector>

#include "settings.hpp"

namespace kernel_smote {

// One method on one outer partition.
struct Task {
  // As its fold, for a model of all rows.
  static constexpr int kAllRows = -1;

  int repeat = 0;
  int fold = 0;
  std::string method = "bks";
  std::string kernel = "gaussian";
};

// How many of a part's rows of each class are trained on. A cap keeps the imbalance, since that is what the
// methods are compared on.
std::vector<int> training_quotas(std::span<const int> class_rows, const Settings& settings);

}  // namespace kernel_smote
