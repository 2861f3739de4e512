#include "stats/risk.hpp"

#include <algorithm>
#include <cmath>

#include "dense/ordering.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

using Levels = std::vector<ScoreLevel>;

double brier_score(const Levels& levels) {
  double errors = 0;
  for (const auto& [p, weight, positives] : levels) {
    errors += positives * (1 - p) * (1 - p) + (weight - positives) * p * p;
  }
  return errors / pool_levels(levels).weight;
}

// `levels` rise.
DecisionCurve decision_curve(const Levels& levels) {
  const ScoreLevel total = pool_levels(levels);
  ScoreLevel acted = total;
  auto next = levels.begin();
  DecisionCurve curve;
  for (int percent = 1; percent < 100; ++percent) {
    const double threshold = percent / 100.0;
    for (; next != levels.end() && next->score < threshold; ++next) {
      acted.weight -= next->weight;
      acted.positives -= next->positives;
    }
    const auto benefit = [&](const ScoreLevel& rows) {
      return (rows.positives - (rows.weight - rows.positives) * threshold / (1 - threshold)) / total.weight;
    };
    curve.thresholds.push_back(threshold);
    curve.model.push_back(benefit(acted));
    curve.all.push_back(benefit(total));
  }
  return curve;
}

void take_log_odds(Levels& levels) {
  constexpr double kNearest = 1e-12;  // Probabilities can round to 0 and 1.
  for (ScoreLevel& level : levels) {
    const double p = std::clamp(level.score, kNearest, 1 - kNearest);
    level.score = std::log(p / (1 - p));
  }
}

// Whether no cut of the rising levels has all of one class on one side. Only then is the likelihood's peak
// finite.
bool classes_overlap(const Levels& levels) {
  const auto has_positives = [](const ScoreLevel& level) { return level.positives > 0; };
  const auto has_negatives = [](const ScoreLevel& level) { return level.positives < level.weight; };
  const auto follows = [&](const auto& earlier, const auto& later) {
    const auto first = std::ranges::find_if(levels, earlier);
    return first != levels.end() && std::any_of(first + 1, levels.end(), later);
  };
  return follows(has_positives, has_negatives) && follows(has_negatives, has_positives);
}

Summary over_folds(const Levels& pooled, std::span<const Levels> folds, Slope slope) {
  const double LogOdds::* part = slope == Slope::kFree ? &LogOdds::slope : &LogOdds::intercept;
  const LogOdds line = fit_log_odds(pooled, {slope == Slope::kFree ? 0.0 : 1.0, 0}, slope);
  std::vector<double> steps;
  for (const LogOdds& step : steps_by_part(folds, line, slope)) steps.push_back(step.*part * length(folds));
  return {line.*part, summarise(steps).sd};
}

}  // namespace

Risk assess_risk(const Truth& truth, const TestedFolds& folds) {
  std::vector<Levels> of_folds;
  std::vector<double> briers;
  Levels pooled;
  for (const TestedFold& fold : folds) {
    Levels& levels = of_folds.emplace_back(score_levels(fold.probabilities, pick(truth.labels, fold.rows)));
    briers.push_back(brier_score(levels));
    // A row counts once, however often it was tested.
    for (ScoreLevel& level : levels) {
      level = {level.score, level.weight / count_repeats(folds), level.positives / count_repeats(folds)};
    }
    pooled.insert(pooled.end(), levels.begin(), levels.end());
    take_log_odds(levels);
  }
  sort_by(pooled, &ScoreLevel::score);
  Risk risk{.brier = summarise(briers),
            .calibration_slope = {},
            .calibration_intercept = {},
            .reliability = reliability_bins(pooled),
            .decision_curve = decision_curve(pooled)};

  take_log_odds(pooled);
  if (!classes_overlap(pooled)) soften_targets(pooled);
  risk.calibration_slope = over_folds(pooled, of_folds, Slope::kFree);
  risk.calibration_intercept = over_folds(pooled, of_folds, Slope::kFixed);
  return risk;
}

}  // namespace kernel_smote
