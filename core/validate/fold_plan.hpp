#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"

namespace kernel_smote {

// Whether a data set can be cross-validated, and on how many folds. Its features are not read.
struct FoldPlan {
  // Lowered, if need be, so that every fold has every class. 0 if no split in time order has.
  int folds = 0;
  int inner_folds = 0;
  // The rows, or groups, that a class needs; how many each has; and the classes that fall short.
  int needed = 0;
  std::vector<int> units;
  std::vector<int> small_classes;
  // A given fold that lacks a class, or −1.
  int bad_fold = -1;
  int bad_class = -1;
  // For each fold. The last two are the rows at which its period starts and ends, in time order only.
  std::vector<int> training_rows{};
  std::vector<int> test_rows{};
  std::vector<int> first_tested{};
  std::vector<int> last_tested{};
};

FoldPlan plan_folds(const Dataset& dataset, const Settings& settings);

}  // namespace kernel_smote
