#pragma once

#include <functional>
#include <vector>

namespace kernel_smote {

// Ascending positions among the rows that were divided. A row may be in neither list.
struct Partition {
  std::vector<int> train;
  std::vector<int> test;
};

// A list of partitions, none of which tests a row that another tests. Each is made when it is asked for,
// since a hundred folds of a large table would outweigh the table.
struct Partitions {
  int count = 0;
  std::function<Partition(int)> at;
};

}  // namespace kernel_smote
