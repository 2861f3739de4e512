#include "solve/trees/forest.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

#include "solve/trees/router.hpp"

namespace kernel_smote {
namespace {

// A scorer keeps a byte for each level up to the highest that a split names.
constexpr int kHighestLevel = 1 << 26;
// Leaves are rounded to this many parts of 1, which keeps a saved model short.
constexpr double kLeafParts = 1e8;

class ForestScorer {
 public:
  ForestScorer(const Forest& forest, const Features& features)
      : forest_(&forest),
        features_(&features),
        beyond_(forest.levels.empty() ? 0 : std::ranges::max(forest.levels) + 1),
        marks_(beyond_ + 2) {}

  void add(std::span<const int> rows, std::span<double> scores) {
    rows_ = rows;
    numbers_.assign(features_->levels.size(), {});
    places_.assign(features_->levels.size(), {});
    // Any order will do, so each tree starts from the one that the last tree left.
    std::vector order = all_indexes(length(rows));
    std::vector<std::pair<int, std::span<int>>> waiting;
    for (const int root : forest_->roots) {
      waiting.emplace_back(root, order);
      while (!waiting.empty()) {
        const auto [branch, some] = waiting.back();
        waiting.pop_back();
        if (branch < 0) {
          const double value = forest_->leaves[~branch];
          for (const int i : some) scores[i] += value;
        } else if (!some.empty()) {
          const int left =
              forest_->levels_of(branch).empty() ? by_threshold(branch, some) : by_levels(branch, some);
          waiting.emplace_back(forest_->right[branch], some.subspan(left));
          waiting.emplace_back(forest_->left[branch], some.first(left));
        }
      }
    }
  }

 private:
  // A column's cells in this block, gathered when a split first asks for them.
  template <class T, class Convert>
  const T* gathered(std::vector<std::vector<T>>& columns, int split, const Convert& convert) {
    std::vector<T>& cells = columns[forest_->columns[split]];
    if (cells.empty()) {
      const std::span column = features_->column(forest_->columns[split]);
      for (const int row : rows_) cells.push_back(convert(column[row]));
    }
    return cells.data();
  }

  // A comparison with NaN is false, so its direction decides where a missing cell goes.
  int by_threshold(int split, std::span<int> some) {
    const double* cells = gathered(numbers_, split, [](double cell) { return cell; });
    const double threshold = forest_->thresholds[split];
    if (forest_->missing_left[split] != 0)
      return router_.divide(some, [=](int i) { return !(cells[i] > threshold); });
    return router_.divide(some, [=](int i) { return cells[i] <= threshold; });
  }

  // The marks are the levels, then one for any other level, then one for a missing cell.
  int by_levels(int split, std::span<int> some) {
    const int* places = gathered(places_, split, [&](double cell) {
      if (std::isnan(cell)) return beyond_ + 1;
      return cell >= 0 && cell < beyond_ ? static_cast<int>(cell) : beyond_;
    });
    std::uint8_t* marks = marks_.data();
    marks[beyond_ + 1] = static_cast<std::uint8_t>(forest_->missing_left[split] != 0);
    for (const int level : forest_->levels_of(split)) marks[level] = 1;
    const int left_rows = router_.divide(some, [=](int i) { return marks[places[i]]; });
    for (const int level : forest_->levels_of(split)) marks[level] = 0;
    return left_rows;
  }

  const Forest* forest_;
  const Features* features_;
  int beyond_;
  std::vector<std::uint8_t> marks_;
  std::span<const int> rows_;
  std::vector<std::vector<double>> numbers_;
  std::vector<std::vector<int>> places_;
  Router router_;
};

}  // namespace

void append_trees(Forest& forest, const Forest& more, int trees, double factor) {
  const int first_split = length(forest.columns);
  const int first_leaf = length(forest.leaves);
  const auto moved = [&](int branch) { return branch < 0 ? branch - first_leaf : branch + first_split; };
  const int splits = trees < length(more.roots) ? more.roots[trees] : length(more.columns);
  for (int tree = 0; tree < trees; ++tree) forest.roots.push_back(moved(more.roots[tree]));
  for (int split = 0; split < splits; ++split) {
    forest.columns.push_back(more.columns[split]);
    forest.thresholds.push_back(more.thresholds[split]);
    forest.missing_left.push_back(more.missing_left[split]);
    for (const int level : more.levels_of(split)) forest.levels.push_back(level);
    forest.level_ends.push_back(length(forest.levels));
    forest.left.push_back(moved(more.left[split]));
    forest.right.push_back(moved(more.right[split]));
  }
  for (int leaf = 0; leaf < splits + trees; ++leaf) {
    forest.leaves.push_back(std::round(more.leaves[leaf] * factor * kLeafParts) / kLeafParts);
  }
}

void add_forest_scores(const Forest& forest, const Features& features, std::span<const int> rows,
                       std::span<double> scores) {
  ForestScorer scorer(forest, features);
  for (int first = 0; first < length(rows); first += kForestRows) {
    const int count = std::min(kForestRows, length(rows) - first);
    scorer.add(rows.subspan(first, count), scores.subspan(first, count));
  }
}

bool is_sound(const Forest& forest, int columns) {
  const int splits = length(forest.columns);
  const auto within = [](int index, int count) { return index >= 0 && index < count; };
  const auto finite = [](double value) { return std::isfinite(value); };
  const auto sound_split = [&](int split) {
    const auto leads_on = [&](int branch) {
      return branch < 0 ? ~branch < length(forest.leaves) : branch > split && branch < splits;
    };

    return leads_on(forest.left[split]) && leads_on(forest.right[split]) &&
           within(forest.columns[split], columns);
  };
  const std::vector sizes{length(forest.thresholds), length(forest.missing_left), length(forest.level_ends),
                          length(forest.left), length(forest.right)};
  return std::ranges::count(sizes, splits) == length(sizes) && std::ranges::is_sorted(forest.level_ends) &&
         (splits == 0
              ? forest.levels.empty()
              : forest.level_ends.front() >= 0 && forest.level_ends.back() == length(forest.levels)) &&
         std::ranges::all_of(forest.roots, [&](int root) { return within(root, splits); }) &&
         std::ranges::all_of(forest.levels, [&](int level) { return within(level, kHighestLevel); }) &&
         std::ranges::all_of(forest.thresholds, finite) && std::ranges::all_of(forest.leaves, finite) &&
         std::ranges::all_of(all_indexes(splits), sound_split);
}

}  // namespace kernel_smote
