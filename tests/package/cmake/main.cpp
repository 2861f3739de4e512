#include <exception>
#include <iostream>

#include "kernel_smote/study/study.hpp"

// Tunes and tests Borderline Kernel SMOTE on one outer fold of a single column, whose highest values are
// rare.
int main() try {
  kernel_smote::Dataset dataset;
  dataset.features = {.rows = 60, .levels = {0}, .values = {}};
  for (int row = 0; row < dataset.features.rows; ++row) {
    const bool rare = row >= 45;
    dataset.features.values.push_back(rare ? row + 100 : row);
    dataset.labels.push_back(rare ? 1 : 0);
  }
  const kernel_smote::Study study(dataset, {.c = {1, 10}, .gamma = {0.1, 1}});
  std::cout << "GM " << study.evaluate({.fold = 0, .method = "bks"}).metrics.gm << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
