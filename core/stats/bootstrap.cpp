#include "stats/bootstrap.hpp"

#include <algorithm>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "random.hpp"

namespace kernel_smote {
namespace {

// Only standard errors are taken from the resamples, and the fewest give those to 5%.
constexpr int kFewestResamples = 200;
constexpr int kMostResamples = 1000;
constexpr int kResampledRows = 2'000'000;

// The tested units, by the rarest class that each holds.
std::vector<std::vector<int>> strata_of(const Truth& truth, std::span<const int> rows) {
  const std::vector totals = tally(pick(truth.labels, rows), truth.classes);
  std::vector<int> rarest(number_of_units(truth), -1);
  for (const int row : rows) {
    int& label = rarest[truth.unit_of(row)];
    if (label < 0 || totals[truth.labels[row]] < totals[label]) label = truth.labels[row];
  }
  std::vector<std::vector<int>> strata(truth.classes);
  for (int unit = 0; unit < length(rarest); ++unit) {
    if (rarest[unit] >= 0) strata[rarest[unit]].push_back(unit);
  }
  return strata;
}

}  // namespace

std::vector<Metrics> bootstrap(const Truth& truth, const TestedFold& fold) {
  const std::vector strata = strata_of(truth, fold.rows);
  const int rows = length(fold.rows);
  const int width = length(fold.scores) / rows;
  // Resamples that are in order already are much quicker to rank.
  std::vector order = all_indexes(rows);
  sort_by(order, [&](int at) { return -fold.scores[at * width]; });

  Random random(0);
  std::vector<Metrics> resamples(std::clamp(kResampledRows / rows, kFewestResamples, kMostResamples));
  std::vector<int> drawn(number_of_units(truth));
  for (Metrics& metrics : resamples) {
    for (const std::vector<int>& units : strata) {
      for (const int unit : units) drawn[unit] = 0;
      for (int draw = 0; draw < length(units); ++draw) ++drawn[units[random.below(length(units))]];
    }
    std::vector<int> labels;
    Prediction prediction;
    for (const int at : order) {
      for (int copy = drawn[truth.unit_of(fold.rows[at])]; copy > 0; --copy) {
        labels.push_back(truth.labels[fold.rows[at]]);
        prediction.predicted.push_back(fold.predicted[at]);
        for (int i = at * width; i < (at + 1) * width; ++i) prediction.scores.push_back(fold.scores[i]);
      }
    }
    metrics = score(labels, prediction, truth.classes, truth.aim).metrics;
    Heartbeat::count(30.0 * rows * width);
  }
  return resamples;
}

}  // namespace kernel_smote
