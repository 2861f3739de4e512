#include "solve/trees/grower.hpp"

#include <algorithm>
#include <utility>

namespace kernel_smote {
namespace {

// In log odds. With a very rare class, a leaf's curvature says little about how far its step is good for.
constexpr double kLongestStep = 10;
// Less may be rounding.
constexpr double kLeastTreeGain = 1e-9;
// Below every level, known or not: the threshold of a category's split that sends only missing cells left.
constexpr double kBelowLevels = -2;

// Adds the split in the column's own values, with its branches still to be set.
void add_split(Forest& forest, const BinSplit& split) {
  const BinnedColumn& column = *split.column;
  double threshold = kBelowLevels;
  for (int bin = 0; bin < column.missing_bin(); ++bin) {
    if (split.goes_left[bin] == 0) continue;
    if (column.is_category()) {
      forest.levels.push_back(column.levels[bin]);
    } else {
      threshold = column.edges[bin];
    }
  }
  forest.columns.push_back(column.column);
  forest.thresholds.push_back(threshold);
  forest.missing_left.push_back(split.goes_left[column.missing_bin()]);
  forest.level_ends.push_back(length(forest.levels));
  forest.left.push_back(0);
  forest.right.push_back(0);
}

}  // namespace

void Grower::grow(std::vector<const BinnedColumn*> columns, std::span<const float> pulls,
                  std::span<int> fitted, std::span<int> others, std::span<float> scores, Forest& forest) {
  if (columns.empty() || fitted.empty()) return;
  histograms_.reset(std::move(columns), shape_.leaves);
  leaves_.assign(1, {.fitted = fitted, .others = others, .total = histograms_.sum(0, fitted, pulls)});
  find_split(0);
  const int root = length(forest.columns);
  while (length(leaves_) < shape_.leaves) {
    const auto best = std::ranges::max_element(leaves_, {}, [](const Leaf& leaf) { return leaf.best.gain; });
    if (best->best.gain < kLeastTreeGain) break;
    split(static_cast<int>(best - leaves_.begin()), pulls, forest);
  }
  if (length(leaves_) == 1) return;
  forest.roots.push_back(root);
  for (const Leaf& leaf : leaves_) {
    const double step = -leaf.total.slope / (leaf.total.curvature + kLeafPenalty);
    const auto value = static_cast<float>(shape_.rate * std::clamp(step, -kLongestStep, kLongestStep));
    (leaf.is_left ? forest.left : forest.right)[leaf.parent] = ~length(forest.leaves);
    forest.leaves.push_back(value);
    for (const int row : leaf.fitted) scores[row] += value;
    for (const int row : leaf.others) scores[row] += value;
  }
}

void Grower::find_split(int leaf) {
  Leaf& found = leaves_[leaf];
  if (found.fitted.empty()) return;
  // Half a row less, so that rounding does not decide while all rows have one curvature.
  const double least_curvature = (shape_.least_rows - 0.5) * found.total.curvature / length(found.fitted);
  found.best = histograms_.best_split(leaf, found.total, least_curvature);
}

// The left side takes the leaf's place, and the right side is added.
void Grower::split(int leaf, std::span<const float> pulls, Forest& forest) {
  const Leaf whole = leaves_[leaf];
  const int index = length(forest.columns);
  if (whole.parent >= 0) (whole.is_left ? forest.left : forest.right)[whole.parent] = index;
  add_split(forest, whole.best);

  const auto goes_left = [cells = whole.best.column->cells.data(),
                          marks = whole.best.goes_left.data()](int row) { return marks[cells[row]]; };
  const int fitted = router_.divide(whole.fitted, goes_left);
  const int others = router_.divide(whole.others, goes_left);
  const int added = length(leaves_);
  leaves_[leaf] = {.fitted = whole.fitted.first(fitted),
                   .others = whole.others.first(others),
                   .total = whole.best.left,
                   .parent = index,
                   .is_left = true};
  leaves_.push_back({.fitted = whole.fitted.subspan(fitted),
                     .others = whole.others.subspan(others),
                     .total = whole.total - whole.best.left,
                     .parent = index});
  if (length(leaves_) == shape_.leaves) return;

  const bool left_is_smaller = 2 * fitted < length(whole.fitted);
  histograms_.sum(added, leaves_[left_is_smaller ? leaf : added].fitted, pulls);
  histograms_.subtract(leaf, added, left_is_smaller);
  find_split(leaf);
  find_split(added);
}

}  // namespace kernel_smote
