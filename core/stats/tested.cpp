#include "stats/tested.hpp"

#include <algorithm>
#include <cstddef>

#include "error.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

bool all_below(const std::vector<int>& values, int limit) {
  return std::ranges::all_of(values, [=](int value) { return value >= 0 && value < limit; });
}

}  // namespace

int count_repeats(const TestedFolds& folds) {
  return std::ranges::max_element(folds, {}, &TestedFold::repeat)->repeat + 1;
}

int number_of_units(const Truth& truth) {
  return truth.groups.empty() ? length(truth.labels) : std::ranges::max(truth.groups) + 1;
}

std::vector<int> tested_units(const Truth& truth, const TestedFolds& folds) {
  std::vector<std::vector<bool>> seen(truth.classes, std::vector<bool>(number_of_units(truth)));
  std::vector<int> units(truth.classes);
  for (const TestedFold& fold : folds) {
    for (const int row : fold.rows) {
      const int label = truth.labels[row];
      if (!seen[label][truth.unit_of(row)]) ++units[label];
      seen[label][truth.unit_of(row)] = true;
    }
  }
  return units;
}

void check_tested(const Truth& truth, const TestedFolds& folds) {
  const int rows = length(truth.labels);
  const auto fits = [&](const TestedFold& fold) {
    const std::size_t size = fold.rows.size();
    const std::size_t scores = truth.classes == 2 ? size : size * truth.classes;
    return size > 0 && fold.repeat >= 0 && fold.predicted.size() == size && fold.scores.size() == scores &&
           (fold.probabilities.empty() || fold.probabilities.size() == size) && all_below(fold.rows, rows) &&
           all_below(fold.predicted, truth.classes);
  };
  const bool grouped_soundly =
      truth.groups.empty() || (length(truth.groups) == rows && std::ranges::min(truth.groups) >= 0);
  if (truth.classes < 2 || !all_below(truth.labels, truth.classes) || !grouped_soundly || folds.empty() ||
      !std::ranges::all_of(folds, fits)) {
    throw Error("bad-settings",
                "Give at least one fold, with a prediction and its scores for each of its rows.");
  }
}

}  // namespace kernel_smote
