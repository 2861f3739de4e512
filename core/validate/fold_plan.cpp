#include "validate/fold_plan.hpp"

#include <algorithm>

#include "indexes.hpp"
#include "validate/folds.hpp"
#include "validate/rows.hpp"
#include "validate/validation.hpp"

namespace kernel_smote {
namespace {

// One to test on, and two to tune on: one for each side of an inner split.
constexpr int kUnitsNeeded = 3;

}  // namespace

FoldPlan plan_folds(const Dataset& dataset, const Settings& settings) {
  const LabelledRows rows = all_rows(dataset);
  const Partitions folds = outer_partitions(dataset, settings, 0);
  const bool in_order = !dataset.times.empty();
  const int wanted = dataset.folds.empty() ? settings.folds : folds.count;
  FoldPlan plan{.folds = folds.count,
                .inner_folds = settings.inner_folds,
                .needed = wanted == 2 && !in_order ? kUnitsNeeded + 1 : kUnitsNeeded,
                .units = count_units(rows, dataset.groups),
                .small_classes = {}};
  plan.small_classes =
      indexes_where(dataset.classes, [&](int label) { return plan.units[label] < plan.needed; });
  if (!plan.small_classes.empty()) return plan;

  for (int fold = 0; fold < folds.count; ++fold) {
    const Partition partition = folds.at(fold);
    const std::vector tested = tally(pick(rows.labels, partition.test), dataset.classes);
    if (const auto lacking = std::ranges::find(tested, 0); lacking != tested.end()) {
      plan.bad_fold = fold;
      plan.bad_class = static_cast<int>(lacking - tested.begin());
      return plan;
    }
    const std::vector trained = count_units(subset(rows, partition.train), dataset.groups);
    const auto fewest = std::ranges::min_element(trained);
    // In time order the first training part is far the smallest, and need not hold the others back.
    if (!in_order || fold + 1 == folds.count) plan.inner_folds = std::min(plan.inner_folds, *fewest);
    if (*fewest < 2) {
      plan.small_classes = {static_cast<int>(fewest - trained.begin())};
      plan.needed = plan.units[plan.small_classes.front()] + 1;
      return plan;
    }
    plan.training_rows.push_back(length(partition.train));
    plan.test_rows.push_back(length(partition.test));
    if (!in_order) continue;
    if (!can_be_tuned_in_order(dataset, subset(rows, partition.train))) plan.folds = 0;
    const auto [first, last] =
        std::ranges::minmax(partition.test, {}, [&](int row) { return dataset.times[row]; });
    plan.first_tested.push_back(first);
    plan.last_tested.push_back(last);
  }
  return plan;
}

}  // namespace kernel_smote
