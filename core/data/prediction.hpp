#pragma once

#include <vector>

namespace kernel_smote {

// What a classifier says about some rows.
struct Prediction {
  std::vector<int> predicted;
  // Higher means more likely. With two classes, one a row, for class 1. Otherwise a row's classes in turn.
  std::vector<double> scores;
};

}  // namespace kernel_smote
