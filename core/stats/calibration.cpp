#include "stats/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "indexes.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

// One wild score on the wrong side would flatten the line, so it is left out. One on the right side is
// drawn in, and still counts.
void tame_levels(std::vector<ScoreLevel>& levels, Interval range) {
  for (auto& [score, weight, positives] : levels) {
    if (score > range.high) weight = positives;
    if (score < range.low) weight -= std::exchange(positives, 0);
    score = std::clamp(score, range.low, range.high);
  }
}

LogOdds fit_platt(std::vector<ScoreLevel> levels, Interval range) {
  // Where all scores but a few are equal, those few are all there is to go by.
  if (range.low == range.high && !levels.empty()) range = {levels.front().score, levels.back().score};
  tame_levels(levels, range);
  soften_targets(levels);
  const ScoreLevel total = pool_levels(levels);
  if (!(total.weight > 0)) return {1, 0};

  double centre = 0;
  for (const ScoreLevel& level : levels) centre += level.score * level.weight / total.weight;
  double variance = 0;
  for (const ScoreLevel& level : levels) {
    variance += (level.score - centre) * (level.score - centre) * level.weight / total.weight;
  }
  const double unit = range.low < range.high && variance > 0 ? std::sqrt(variance) : 1;
  for (ScoreLevel& level : levels) level.score = (level.score - centre) / unit;

  // Scores that say nothing, or the opposite of the truth, get the base rate with the faintest rise.
  constexpr double kLeastSlope = 1e-3;
  const LogOdds flat{kLeastSlope, std::log(total.positives / (total.weight - total.positives))};
  const LogOdds best = fit_log_odds(levels, flat);
  const LogOdds line = best.slope > kLeastSlope ? best : flat;
  return {line.slope / unit, line.at(-centre / unit)};
}

}  // namespace

// With a rare class, bins of equal width are mostly empty and bins of equal size all lie near zero. These
// go half by rows and half by expected positives, so that both ends of the scale are seen.
std::vector<ReliabilityBin> reliability_bins(std::span<const ScoreLevel> levels) {
  const ScoreLevel total = pool_levels(levels);
  double expected = 0;
  for (const ScoreLevel& level : levels) expected += level.weight * level.score;

  constexpr double kRareRowsABin = 5;
  const double rare_rows = std::min(total.positives, total.weight - total.positives);
  const int count = static_cast<int>(std::clamp(rare_rows / kRareRowsABin, 3.0, 10.0));
  std::vector<ReliabilityBin> bins(count);
  double filled = 0;
  for (const auto& [probability, weight, positives] : levels) {
    if (weight <= 0) continue;
    const double predicted = weight * probability;
    ReliabilityBin& bin = bins[std::min(static_cast<int>(filled * count), count - 1)];
    bin = {bin.predicted + predicted, bin.observed + positives, bin.rows + weight};
    filled += (weight / total.weight + (expected > 0 ? predicted / expected : 0)) / 2;
  }
  std::erase_if(bins, [](const ReliabilityBin& bin) { return bin.rows == 0; });
  for (ReliabilityBin& bin : bins) bin = {bin.predicted / bin.rows, bin.observed / bin.rows, bin.rows};
  return bins;
}

Calibration calibrate(std::span<const double> scores, std::span<const int> positive,
                      std::span<const double> weights) {
  std::vector<ScoreLevel> levels = score_levels(scores, positive, weights);
  const int negatives = static_cast<int>(std::ranges::count(positive, 0));
  const LogOdds line = fit_platt(levels, tame_range(scores, std::min(negatives, length(scores) - negatives)));
  for (ScoreLevel& level : levels) level.score = probability_of(line.at(level.score));
  return {line, reliability_bins(levels)};
}

std::vector<double> probabilities(const LogOdds& line, std::span<const double> scores) {
  std::vector<double> result(scores.size());
  std::ranges::transform(scores, result.begin(),
                         [=](double score) { return probability_of(line.at(score)); });
  return result;
}

}  // namespace kernel_smote
