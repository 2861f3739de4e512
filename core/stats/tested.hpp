#pragma once

#include <vector>

#include "data/prediction.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote {

// What predictions are judged against.
struct Truth {
  std::vector<int> labels;
  int classes = 2;
  // Rows of one group, numbered from 0, are not independent. Empty if every row stands alone.
  std::vector<int> groups{};
  Aim aim{};

  [[nodiscard]] int unit_of(int row) const { return groups.empty() ? row : groups[row]; }
};

// What one method said about one test part.
struct TestedFold : Prediction {
  int repeat = 0;
  std::vector<int> rows;
  // Of class 1. Empty with more than two classes.
  std::vector<double> probabilities;
};

// A method's folds of every repeat. Not every row need be tested, and one fold is enough.
using TestedFolds = std::vector<TestedFold>;

int count_repeats(const TestedFolds& folds);

// The groups, or lone rows, that the truth numbers.
int number_of_units(const Truth& truth);

// For each class, the groups or lone rows in which it was tested.
std::vector<int> tested_units(const Truth& truth, const TestedFolds& folds);

// Throws unless the folds' lists fit each other and the truth.
void check_tested(const Truth& truth, const TestedFolds& folds);

}  // namespace kernel_smote
