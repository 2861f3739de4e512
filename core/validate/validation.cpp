#include "validate/validation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "error.hpp"
#include "indexes.hpp"
#include "validate/folds.hpp"
#include "validate/forward.hpp"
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

// A fit on a sliver of the rows would say little about the refit, so tuning starts later than testing does.
constexpr double kUntestedWithin = 1.0 / 3;

Partitions forward_within(const Dataset& dataset, const LabelledRows& training, int wanted) {
  return forward_partitions(dataset, training, wanted, kUntestedWithin,
                            [](const LabelledRows&) { return true; });
}

// In time order, a given fold is trained only on the rows before it.
Partitions given_partitions(const Dataset& dataset) {
  Partitions folds = in_turn({.count = std::ranges::max(dataset.folds) + 1, .of_row = dataset.folds});
  if (dataset.times.empty()) return folds;
  return {.count = folds.count, .at = [at = std::move(folds.at), times = dataset.times](int fold) {
            Partition partition = at(fold);
            double start = INFINITY;
            for (const int row : partition.test) start = std::min(start, times[row]);
            std::erase_if(partition.train, [&](int row) { return times[row] >= start; });
            return partition;
          }};
}

}  // namespace

bool can_be_tuned_in_order(const Dataset& dataset, const LabelledRows& training) {
  return forward_within(dataset, training, 1).count > 0;
}

Partitions outer_partitions(const Dataset& dataset, const Settings& settings, int repeat) {
  if (!dataset.folds.empty()) return given_partitions(dataset);
  const LabelledRows rows = all_rows(dataset);
  if (!dataset.times.empty()) {
    return forward_partitions(dataset, rows, settings.folds, 0, [&](const LabelledRows& training) {
      return can_be_tuned_in_order(dataset, training);
    });
  }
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
  const bool in_order = !dataset.times.empty();
  Partitions partitions = in_order
                              ? forward_within(dataset, training, settings.inner_folds)
                              : in_turn(draw_folds(training, dataset.groups, settings.inner_folds, random));
  if (partitions.count < (in_order ? 1 : 2)) {
    throw Error(
        "small-class",
        "A training part has too few rows or groups of one class to tune on. Add rows of that class, leave "
        "it out, or allow more training rows.");
  }
  return partitions;
}

}  // namespace kernel_smote
