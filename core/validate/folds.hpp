#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "random.hpp"

namespace kernel_smote {

// `groups` has an entry for every row of the data set, or is empty when each row stands alone.

// For each class, in how many independent units (rows, or groups) it occurs.
std::vector<int> count_units(const LabelledRows& part, std::span<const int> groups);

struct Folds {
  int count = 0;
  std::vector<int> of_row;
};

// Stratified folds that keep groups whole. There are fewer than `wanted` when that is the only way to have
// every class in every fold, and just one when not even two will do.
Folds draw_folds(const LabelledRows& part, std::span<const int> groups, int wanted, Random random);

}  // namespace kernel_smote
