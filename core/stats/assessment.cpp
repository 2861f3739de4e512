#include "stats/assessment.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "error.hpp"
#include "indexes.hpp"
#include "stats/row_effects.hpp"

namespace kernel_smote {
namespace {

bool has_probabilities(const Truth& truth, const TestedFolds& folds) {
  return truth.classes == 2 &&
         std::ranges::none_of(folds, [](const TestedFold& fold) { return fold.probabilities.empty(); });
}

Curves pooled_curves(const Truth& truth, const TestedFolds& folds) {
  std::vector<double> pooled;
  std::vector<int> positive;
  for (const TestedFold& fold : folds) {
    pooled.insert(pooled.end(), fold.probabilities.begin(), fold.probabilities.end());
    for (const int row : fold.rows) positive.push_back(truth.labels[row]);
  }
  return curves(pooled, positive);
}

// For each level, one fold a repeat. Probabilities stand in for the scores, which have no common scale.
std::map<int, TestedFolds> split_by_level(const TestedFolds& folds, std::span<const int> levels) {
  const int repeats = count_repeats(folds);
  std::map<int, TestedFolds> split;
  for (const TestedFold& fold : folds) {
    const int width = length(fold.scores) / length(fold.rows);
    const std::span scores = fold.probabilities.empty() ? fold.scores : fold.probabilities;
    for (int at = 0; at < length(fold.rows); ++at) {
      TestedFold& part = split.try_emplace(levels[fold.rows[at]], repeats).first->second[fold.repeat];
      part.repeat = fold.repeat;
      part.rows.push_back(fold.rows[at]);
      part.predicted.push_back(fold.predicted[at]);
      for (int i = at * width; i < (at + 1) * width; ++i) part.scores.push_back(scores[i]);
    }
  }
  for (auto& [level, parts] : split)
    std::erase_if(parts, [](const TestedFold& part) { return part.rows.empty(); });
  return split;
}

SubgroupAssessment assess_level(const Truth& truth, const TestedFolds& repeats, bool with_probabilities) {
  const RowEffects effects(truth, repeats);
  SubgroupAssessment result;
  result.class_rows = tally(pick(truth.labels, repeats.front().rows), truth.classes);
  for (const NamedMetric& metric : metrics_for({})) {
    result.metrics.*metric.value = summarise(effects.fold_scores(metric.value)).mean;
  }
  if (!with_probabilities) return result;
  result.intervals = intervals(truth, repeats, effects);
  for (const TestedFold& repeat : repeats) {
    const double weight = 1.0 / length(repeats) / length(repeat.rows);
    for (int at = 0; at < length(repeat.rows); ++at) {
      const double label = truth.labels[repeat.rows[at]];
      result.brier += weight * (repeat.scores[at] - label) * (repeat.scores[at] - label);
      result.mean_probability += weight * repeat.scores[at];
      result.positive_share += weight * label;
    }
  }
  return result;
}

}  // namespace

Assessment assess(const Truth& truth, const TestedFolds& folds) {
  const RowEffects effects(truth, folds);
  Assessment assessment;
  for (const NamedMetric& metric : metrics_for(truth.aim)) {
    assessment.metrics.push_back({summarise(effects.fold_scores(metric.value)), std::string(metric.name)});
  }
  std::vector<double> recalls;
  std::vector<int>& total = assessment.confusion;
  for (const TestedFold& fold : folds) {
    const std::vector confusion =
        confusion_matrix(pick(truth.labels, fold.rows), fold.predicted, truth.classes);
    total.resize(confusion.size());
    std::ranges::transform(total, confusion, total.begin(), std::plus{});
    for (const double recall : metrics_of(confusion, truth.classes).recalls) recalls.push_back(recall);
  }
  for (const auto& of_class : split_columns(recalls, truth.classes))
    assessment.recalls.push_back(summarise(of_class));
  if (has_probabilities(truth, folds)) {
    assessment.two_classes = {pooled_curves(truth, folds), assess_risk(truth, folds),
                              intervals(truth, folds, effects)};
  }
  return assessment;
}

std::vector<SubgroupAssessment> assess_subgroups(const Truth& truth, const TestedFolds& folds,
                                                 std::span<const int> levels) {
  check_tested(truth, folds);
  if (levels.size() != truth.labels.size()) throw Error("bad-settings", "Give one subgroup for each row.");
  std::vector<SubgroupAssessment> results;
  for (const auto& [level, repeats] : split_by_level(folds, levels)) {
    results.push_back(assess_level(truth, repeats, has_probabilities(truth, folds)));
    results.back().level = level;
  }
  return results;
}

}  // namespace kernel_smote
