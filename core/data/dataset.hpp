#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace kernel_smote {

// A category keeps this many of its commonest levels. Rarer and unseen ones are 0 in every indicator.
inline constexpr int kMostLevels = 50;

// A table's feature columns, before anything is fitted to them.
struct Features {
  int rows = 0;
  // For each column: 0 for numbers, or how many levels its category has.
  std::vector<int> levels;
  // Column after column. NaN is missing. A category is the index of its level, or −1 for an unknown one.
  std::vector<double> values;

  // About how many features the columns are encoded as.
  [[nodiscard]] double width() const {
    int features = 0;
    for (const int count : levels) features += std::clamp(count, 1, kMostLevels);
    return features;
  }

  [[nodiscard]] std::span<const double> column(int index) const {
    return std::span(values).subspan(static_cast<std::size_t>(index) * rows, rows);
  }
};

struct Dataset {
  Features features;
  int classes = 2;
  // With two classes, 1 is the positive one.
  std::vector<int> labels;
  // Rows of one group stay on one side of every split. Empty for none.
  std::vector<int> groups;
  // Each row's outer fold, from 0, or −1 if it is only trained on. Empty to have them drawn.
  std::vector<int> folds;
  // Each row's time, if every split is to train on earlier rows and test on later ones. Otherwise empty.
  std::vector<double> times{};
};

// Some rows of a data set, with what a classifier is to say for each: a class, or a branch of classes.
struct LabelledRows {
  std::vector<int> rows;
  std::vector<int> labels;
  int classes = 2;
};

}  // namespace kernel_smote
