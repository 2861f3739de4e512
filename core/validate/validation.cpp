#include "validate/validation.hpp"

#include <algorithm>
#include <utility>

#include "error.hpp"
#include "indexes.hpp"
#include "validate/folds.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

constexpr int kRedraws = 20;

// Each fold is tested in turn, after training on all the others.
Partitions in_turn(Folds folds) {
  return {.count = folds.count, .at = [of_row = std::move(folds.of_row)](int fold) {
            return Partition{.train = indexes_where(length(of_row), [&](int i) { return of_row[i] != fold; }),
                             .test = indexes_where(length(of_row), [&](int i) { return of_row[i] == fold; })};
          }};
}

}  // namespace

Partitions outer_partitions(const Dataset& dataset, const Settings& settings, int repeat) {
  if (!dataset.folds.empty()) {
    return in_turn({.count = std::ranges::max(dataset.folds) + 1, .of_row = dataset.folds});
  }
  const LabelledRows rows = all_rows(dataset);
  const Random random = Random(settings.seed).stream(0);
  Folds first = draw_folds(rows, dataset.groups, settings.folds, random.stream(0));
  // With awkward groups, one shuffle may reach fewer folds than another.
  for (int attempt = 0; repeat > 0 && attempt < kRedraws; ++attempt) {
    Folds folds = draw_folds(rows, dataset.groups, first.count, random.stream(repeat).stream(attempt));
    if (folds.count == first.count) return in_turn(std::move(folds));
  }
  return in_turn(std::move(first));
}

Partitions inner_partitions(const Dataset& dataset, const Settings& settings, const LabelledRows& training,
                            Random random) {
  Folds folds = draw_folds(training, dataset.groups, settings.inner_folds, random);
  if (folds.count < 2) {
    throw Error(
        "small-class",
        "A training part has too few rows or groups of one class to tune on. Add rows of that class, leave "
        "it out, or allow more training rows.");
  }
  return in_turn(std::move(folds));
}

}  // namespace kernel_smote
