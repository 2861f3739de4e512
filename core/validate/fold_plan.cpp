#include "validate/fold_plan.hpp"

#include <algorithm>

#include "indexes.hpp"
#include "random.hpp"

namespace kernel_smote {
namespace {

// One to test on, and two to tune on: one for each side of an inner split.
constexpr int kUnitsNeeded = 3;
constexpr int kRedraws = 20;

}  // namespace

LabelledRows all_rows(const Dataset& dataset) {
  return {.rows = all_indexes(length(dataset.labels)), .labels = dataset.labels, .classes = dataset.classes};
}

Folds outer_folds(const Dataset& dataset, const Settings& settings, int repeat) {
  if (!dataset.folds.empty()) return {.count = std::ranges::max(dataset.folds) + 1, .of_row = dataset.folds};
  const LabelledRows rows = all_rows(dataset);
  const Random random = Random(settings.seed).stream(0);
  Folds first = draw_folds(rows, dataset.groups, settings.folds, random.stream(0));
  // With awkward groups, one shuffle may reach fewer folds than another.
  for (int attempt = 0; repeat > 0 && attempt < kRedraws; ++attempt) {
    Folds folds = draw_folds(rows, dataset.groups, first.count, random.stream(repeat).stream(attempt));
    if (folds.count == first.count) return folds;
  }
  return first;
}

FoldPlan plan_folds(const Dataset& dataset, const Settings& settings) {
  const LabelledRows rows = all_rows(dataset);
  const Folds folds = outer_folds(dataset, settings, 0);
  const int wanted = dataset.folds.empty() ? settings.folds : folds.count;
  FoldPlan plan{.folds = folds.count,
                .inner_folds = settings.inner_folds,
                .needed = wanted == 2 ? kUnitsNeeded + 1 : kUnitsNeeded,
                .units = count_units(rows, dataset.groups),
                .small_classes = {}};
  plan.small_classes =
      indexes_where(dataset.classes, [&](int label) { return plan.units[label] < plan.needed; });
  if (!plan.small_classes.empty()) return plan;

  for (int fold = 0; fold < folds.count; ++fold) {
    const std::vector tested = tally(inside_fold(rows, folds, fold).labels, dataset.classes);
    if (const auto lacking = std::ranges::find(tested, 0); lacking != tested.end()) {
      plan.bad_fold = fold;
      plan.bad_class = static_cast<int>(lacking - tested.begin());
      return plan;
    }
    const std::vector trained = count_units(outside_fold(rows, folds, fold), dataset.groups);
    const auto fewest = std::ranges::min_element(trained);
    plan.inner_folds = std::min(plan.inner_folds, *fewest);
    if (*fewest < 2) {
      plan.small_classes = {static_cast<int>(fewest - trained.begin())};
      plan.needed = plan.units[plan.small_classes.front()] + 1;
      return plan;
    }
  }
  return plan;
}

}  // namespace kernel_smote
