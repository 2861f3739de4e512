#include "stats/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "stats/summary.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

/// The rows that share a score.
struct Level {
  double score;
  double weight;
  double positives;
};

struct Line {
  double slope;
  double intercept;

  [[nodiscard]] double at(double score) const { return slope * score + intercept; }
};

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// By rising score.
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

double log_loss(std::span<const Level> levels, Line line) {
  double loss = 0;
  for (const auto& [score, weight, positives] : levels) {
    const double log_odds = line.at(score);
    loss +=
        weight * (std::max(log_odds, 0.0) + std::log1p(std::exp(-std::abs(log_odds)))) - positives * log_odds;
  }
  return loss;
}

Line newton_step(std::span<const Level> levels, Line line) {
  constexpr double ridge = 1e-9;  // Keeps the Hessian invertible when all scores are equal.
  Line gradient{};
  double xx = ridge;
  double x1 = 0;
  double ones = ridge;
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

/// Logistic regression by Newton's method, halving a step until it lowers the loss.
Line minimise_log_loss(std::span<const Level> levels, Line line) {
  constexpr int most_steps = 100;
  constexpr double negligible = 1e-9;
  double loss = log_loss(levels, line);
  for (int iteration = 0; iteration < most_steps; ++iteration) {
    Line step = newton_step(levels, line);
    while (true) {
      const bool moves = std::hypot(step.slope, step.intercept) > negligible;
      if (!moves) return line;
      const Line next{line.slope + step.slope, line.intercept + step.intercept};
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

Line fit_platt(std::vector<Level> levels, Summary scores) {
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
  constexpr double least_slope = 1e-3;
  const double base_rate = total.weight > 0 ? pool(levels).positives / total.weight : 0.5;
  const Line flat{least_slope, std::log(base_rate / (1 - base_rate))};
  const Line best = minimise_log_loss(levels, flat);
  const Line line = best.slope > least_slope ? best : flat;
  return {line.slope / unit, line.at(-scores.mean / unit)};
}

/// With a rare class, bins of equal width are mostly empty and bins of equal size all lie near zero. These
/// go half by rows and half by expected positives, so that both ends of the scale are seen.
std::vector<ReliabilityBin> bin_by_probability(std::span<const Level> levels, Line line) {
  const Level total = pool(levels);
  double expected = 0;
  for (const Level& level : levels) expected += level.weight * logistic(line.at(level.score));

  constexpr double rare_rows_a_bin = 5;
  const double rare_rows = std::min(total.positives, total.weight - total.positives);
  const int count = static_cast<int>(std::clamp(rare_rows / rare_rows_a_bin, 3.0, 10.0));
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
  const Line line = fit_platt(levels, summarise(scores));
  return {line.slope, line.intercept, bin_by_probability(levels, line)};
}

std::vector<double> probabilities(const Calibration& calibration, std::span<const double> scores) {
  const Line line{calibration.slope, calibration.intercept};
  std::vector<double> result(scores.size());
  std::ranges::transform(scores, result.begin(), [=](double score) { return logistic(line.at(score)); });
  return result;
}

}  // namespace kernel_smote
