#pragma once

#include <string>
#include <vector>

#include "stats/aim.hpp"

namespace kernel_smote {

struct Settings {
  int folds = 5;
  int inner_folds = 5;
  int seed = 0;
  // Infinity is the hard margin.
  std::vector<double> c{1e-3, 1e-2, 1e-1, 1, 1e1, 1e2, 1e3};
  // Searched in place of C by a one-class machine.
  std::vector<double> nu{0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5};
  // Empty for the kernel's own grid.
  std::vector<double> gamma{};
  std::vector<double> degree{};
  std::vector<double> coef0{};
  // "robust", "rank" or "standard". Empty for each method's own.
  std::string scaling{};
  // "fixed", "full" or "auto".
  std::string dimension_rule = "fixed";
  int dimensions = 10;
  int neighbours = 5;
  int danger_neighbours = 10;
  // The ratio of minority to majority rows that sampling reaches.
  double balance = 1;
  std::string metric = "gm";
  // If set, it takes the metric's place, and sets the threshold.
  Aim aim{};
  // "ovo", "ova", "tree" or "joint".
  std::string multiclass = "ovo";
  // The parent of each node of the tree, and −1 for the root. The classes come first, then the groups. Empty
  // to have it built from the training rows.
  std::vector<int> hierarchy{};
  // 0 for no cap.
  int max_train = 0;
  bool exhaustive = false;
  // Whether an SVM trains only on the rows near a border.
  bool preselect = false;
  // "auto", "full" or "race".
  std::string search = "auto";
  // Whether two classes also get probabilities. They need inner fits even where there is nothing to search.
  bool calibrates = true;
  double memory_bytes = 750e6;

  // Whether a large table may be raced and fitted at low rank.
  [[nodiscard]] bool may_approximate() const { return search == "race" || (search == "auto" && !exhaustive); }
};

}  // namespace kernel_smote
