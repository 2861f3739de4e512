#include "stats/intervals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "indexes.hpp"
#include "stats/distributions.hpp"
#include "stats/log_odds.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

IntervalEstimate wilson(double share, double trials) {
  const double z = normal_with_tail(kSignificanceLevel / 2);
  const double centre = (share * trials + z * z / 2) / (trials + z * z);
  const double margin = z * std::sqrt(share * (1 - share) * trials + z * z / 4) / (trials + z * z);
  return {share, std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)};
}

// The share of right predictions among the rows that `counts(label, predicted)` picks.
template <class Counts>
IntervalEstimate share_right(const Truth& truth, const TestedFolds& folds, double overlap,
                             const Counts& counts) {
  std::vector<double> trials(number_of_units(truth));
  std::vector<double> hits(trials.size());
  for (const TestedFold& fold : folds) {
    for (int at = 0; at < length(fold.rows); ++at) {
      const int row = fold.rows[at];
      if (!counts(truth.labels[row], fold.predicted[at])) continue;
      trials[truth.unit_of(row)] += 1;
      hits[truth.unit_of(row)] += truth.labels[row] == fold.predicted[at] ? 1 : 0;
    }
  }
  const double total = std::accumulate(trials.begin(), trials.end(), 0.0);
  if (total == 0) return {};
  const double share = std::accumulate(hits.begin(), hits.end(), 0.0) / total;
  double squared_residuals = 0;
  double squared_trials = 0;
  for (int unit = 0; unit < length(trials); ++unit) {
    squared_residuals += std::pow(hits[unit] - share * trials[unit], 2);
    squared_trials += trials[unit] * trials[unit];
  }
  // As many independent rows as would give this variance, and never more than there are. Without any
  // variance to go by, each group counts as one.
  const double worth =
      total * total / (squared_residuals > 0 ? squared_residuals / (share * (1 - share)) : squared_trials);
  return wilson(share, std::min(worth, total / count_repeats(folds)) / overlap);
}

}  // namespace

IntervalEstimate auc_interval(const Truth& truth, const TestedFolds& folds, const RowEffects& effects) {
  const double auc = summarise(effects.fold_scores(&Metrics::auc)).mean;
  std::vector units = tested_units(truth, folds);
  std::erase(units, 0);
  if (units.size() < 2) return {};
  const double rare_units = std::ranges::min(units);
  // Small folds make up for the lost degree of freedom, as their noise shows in the effects of both classes.
  const double variance = effects.auc_variance() *
                          (folds.size() > 1 ? effects.overlap().of_order() : rare_units / (rare_units - 1));
  // No AUC varies more than a share of the rare rows does (Birnbaum and Klose, 1957).
  if (rare_units < 5 || variance < 1e-24) return wilson(auc, rare_units);

  const double margin = normal_with_tail(kSignificanceLevel / 2) * std::sqrt(variance) / (auc * (1 - auc));
  const double log_odds = std::log(auc / (1 - auc));
  return {auc, probability_of(log_odds - margin), probability_of(log_odds + margin)};
}

Intervals intervals(const Truth& truth, const TestedFolds& folds, const RowEffects& effects) {
  // The noise that a model fits is mostly that of the class with fewer rows, and so is the overlap.
  const std::vector units = tested_units(truth, folds);
  const auto overlap_of = [&](int label) {
    const double others = static_cast<double>(units[1 - label]) / (units[0] + units[1]);
    return std::lerp(1.0, effects.overlap().of_counts(), others * others);
  };
  return {.auc = auc_interval(truth, folds, effects),
          .sensitivity = share_right(truth, folds, overlap_of(1), [](int label, int) { return label == 1; }),
          .specificity = share_right(truth, folds, overlap_of(0), [](int label, int) { return label == 0; }),
          .precision = share_right(truth, folds, overlap_of(1), [](int, int called) { return called == 1; })};
}

}  // namespace kernel_smote
