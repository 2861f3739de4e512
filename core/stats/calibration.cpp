#include "stats/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "stats/summary.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

// The rows that share a score.
struct Level {
  double score;
  double weight;
  double positives;
};

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

// By rising score.
std::vector<Level> find_levels(std::span<const SweepPoint> points) {
  std::vector<Level> levels;
  SweepPoint above{};
  for (const SweepPoint& point : points) {
    const double positives = point.true_positives - above.true_positives;
    levels.push_back({point.score, positives + (point.false_positives - above.false_positives), positives});
    above = point;
  }
  std::ranges::reverse(levels);
  return levels;
}

Level pool(std::span<const Level> levels) {
  Level total{};
  for (const Level& level : levels) {
    total.weight += level.weight;
    total.positives += level.positives;
  }
  return total;
}

double log_loss(std::span<const Level> levels, LogOdds line) {
  double loss = 0;
  for (const auto& [score, weight, positives] : levels) {
    const double log_odds = line.at(score);
    loss +=
        weight * (std::max(log_odds, 0.0) + std::log1p(std::exp(-std::abs(log_odds)))) - positives * log_odds;
  }
  return loss;
}

LogOdds newton_step(std::span<const Level> levels, LogOdds line) {
  constexpr double kRidge = 1e-9;  // Keeps the Hessian invertible when all scores are equal.
  LogOdds gradient{};
  double xx = kRidge;
  double x1 = 0;
  double ones = kRidge;
  for (const auto& [score, weight, positives] : levels) {
    const double probability = logistic(line.at(score));
    const double residual = positives - weight * probability;
    const double curvature = weight * probability * (1 - probability);
    gradient.slope += residual * score;
    gradient.intercept += residual;
    xx += curvature * score * score;
    x1 += curvature * score;
    ones += curvature;
  }
  const double determinant = xx * ones - x1 * x1;
  return {(ones * gradient.slope - x1 * gradient.intercept) / determinant,
          (xx * gradient.intercept - x1 * gradient.slope) / determinant};
}

// Logistic regression by Newton's method, halving a step until it lowers the loss.
LogOdds minimise_log_loss(std::span<const Level> levels, LogOdds line) {
  constexpr int kMostSteps = 100;
  constexpr double kNegligible = 1e-9;
  double loss = log_loss(levels, line);
  for (int iteration = 0; iteration < kMostSteps; ++iteration) {
    LogOdds step = newton_step(levels, line);
    while (true) {
      const bool moves = std::hypot(step.slope, step.intercept) > kNegligible;
      if (!moves) return line;
      const LogOdds next{line.slope + step.slope, line.intercept + step.intercept};
      if (const double next_loss = log_loss(levels, next); next_loss < loss) {
        line = next;
        loss = next_loss;
        break;
      }
      step = {step.slope / 2, step.intercept / 2};
    }
  }
  return line;
}

LogOdds fit_platt(std::vector<Level> levels, Summary scores) {
  // Platt's targets stop short of 0 and 1, which keeps the slope finite when the scores separate the classes.
  const Level total = pool(levels);
  const double positive_target = (total.positives + 1) / (total.positives + 2);
  const double negative_target = 1 / (total.weight - total.positives + 2);
  const double unit = scores.sd > 0 ? scores.sd : 1;
  for (Level& level : levels) {
    level.score = (level.score - scores.mean) / unit;
    level.positives = level.positives * positive_target + (level.weight - level.positives) * negative_target;
  }

  // Scores that say nothing, or the opposite of the truth, get the base rate with the faintest rise.
  constexpr double kLeastSlope = 1e-3;
  const double base_rate = total.weight > 0 ? pool(levels).positives / total.weight : 0.5;
  const LogOdds flat{kLeastSlope, std::log(base_rate / (1 - base_rate))};
  const LogOdds best = minimise_log_loss(levels, flat);
  const LogOdds line = best.slope > kLeastSlope ? best : flat;
  return {line.slope / unit, line.at(-scores.mean / unit)};
}

// With a rare class, bins of equal width are mostly empty and bins of equal size all lie near zero. These
// go half by rows and half by expected positives, so that both ends of the scale are seen.
std::vector<ReliabilityBin> bin_by_probability(std::span<const Level> levels, LogOdds line) {
  const Level total = pool(levels);
  double expected = 0;
  for (const Level& level : levels) expected += level.weight * logistic(line.at(level.score));

  constexpr double kRareRowsABin = 5;
  const double rare_rows = std::min(total.positives, total.weight - total.positives);
  const int count = static_cast<int>(std::clamp(rare_rows / kRareRowsABin, 3.0, 10.0));
  std::vector<ReliabilityBin> bins(count);
  double filled = 0;
  for (const auto& [score, weight, positives] : levels) {
    if (weight <= 0) continue;
    const double predicted = weight * logistic(line.at(score));
    ReliabilityBin& bin = bins[std::min(static_cast<int>(filled * count), count - 1)];
    bin = {bin.predicted + predicted, bin.observed + positives, bin.rows + weight};
    filled += (weight / total.weight + predicted / expected) / 2;
  }
  std::erase_if(bins, [](const ReliabilityBin& bin) { return bin.rows == 0; });
  for (ReliabilityBin& bin : bins) bin = {bin.predicted / bin.rows, bin.observed / bin.rows, bin.rows};
  return bins;
}

}  // namespace

Calibration calibrate(std::span<const double> scores, std::span<const int> positive,
                      std::span<const double> weights) {
  const std::vector<Level> levels = find_levels(sweep(scores, positive, weights));
  const LogOdds line = fit_platt(levels, summarise(scores));
  return {line, bin_by_probability(levels, line)};
}

std::vector<double> probabilities(const LogOdds& line, std::span<const double> scores) {
  std::vector<double> result(scores.size());
  std::ranges::transform(scores, result.begin(), [=](double score) { return logistic(line.at(score)); });
  return result;
}

}  // namespace kernel_smote
