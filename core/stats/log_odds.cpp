#include "stats/log_odds.hpp"

#include <algorithm>

#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

double log_loss(std::span<const ScoreLevel> levels, LogOdds line) {
  double loss = 0;
  for (const auto& [score, weight, positives] : levels) {
    const double log_odds = line.at(score);
    loss +=
        weight * (std::max(log_odds, 0.0) + std::log1p(std::exp(-std::abs(log_odds)))) - positives * log_odds;
  }
  return loss;
}

class Curvature {
 public:
  // Takes in some rows, and returns the gradient of their likelihood.
  LogOdds add(std::span<const ScoreLevel> levels, LogOdds line) {
    LogOdds gradient{};
    for (const auto& [score, weight, positives] : levels) {
      const double probability = probability_of(line.at(score));
      const double residual = positives - weight * probability;
      const double curvature = weight * probability * (1 - probability);
      gradient.slope += residual * score;
      gradient.intercept += residual;
      xx_ += curvature * score * score;
      x1_ += curvature * score;
      ones_ += curvature;
    }
    return gradient;
  }

  [[nodiscard]] LogOdds step(LogOdds gradient, Slope slope) const {
    const double determinant = xx_ * ones_ - x1_ * x1_;
    // Equal scores say nothing about the slope.
    const bool singular = !(determinant > 1e-12 * xx_ * ones_);
    if (slope == Slope::kFixed || singular) return {0, gradient.intercept / ones_};
    return {(ones_ * gradient.slope - x1_ * gradient.intercept) / determinant,
            (xx_ * gradient.intercept - x1_ * gradient.slope) / determinant};
  }

 private:
  double xx_ = 0;
  double x1_ = 0;
  double ones_ = 1e-12;  // Never 0, even where every probability has rounded to 0 or 1.
};

}  // namespace

std::vector<ScoreLevel> score_levels(std::span<const double> scores, std::span<const int> positive,
                                     std::span<const double> weights) {
  std::vector<ScoreLevel> levels;
  SweepPoint above{};
  for (const SweepPoint& point : sweep(scores, positive, weights)) {
    const double positives = point.true_positives - above.true_positives;
    levels.push_back({point.score, positives + (point.false_positives - above.false_positives), positives});
    above = point;
  }
  std::ranges::reverse(levels);
  return levels;
}

ScoreLevel pool_levels(std::span<const ScoreLevel> levels) {
  ScoreLevel total{};
  for (const ScoreLevel& level : levels) {
    total.weight += level.weight;
    total.positives += level.positives;
  }
  return total;
}

void soften_targets(std::span<ScoreLevel> levels) {
  const ScoreLevel total = pool_levels(levels);
  const double positive_target = (total.positives + 1) / (total.positives + 2);
  const double negative_target = 1 / (total.weight - total.positives + 2);
  for (ScoreLevel& level : levels) {
    level.positives = level.positives * positive_target + (level.weight - level.positives) * negative_target;
  }
}

// Newton's method, halving a step until it lowers the loss.
LogOdds fit_log_odds(std::span<const ScoreLevel> levels, LogOdds line, Slope slope) {
  constexpr int kMostSteps = 100;
  constexpr double kNegligible = 1e-7;
  double loss = log_loss(levels, line);
  for (int iteration = 0; iteration < kMostSteps; ++iteration) {
    Curvature curvature;
    const LogOdds gradient = curvature.add(levels, line);
    LogOdds step = curvature.step(gradient, slope);
    while (true) {
      const double size = std::hypot(step.slope, step.intercept);
      if (!std::isfinite(size) || size <= kNegligible) return line;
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

std::vector<LogOdds> steps_by_part(std::span<const std::vector<ScoreLevel>> parts, LogOdds line,
                                   Slope slope) {
  Curvature curvature;
  std::vector<LogOdds> steps;
  for (const std::vector<ScoreLevel>& part : parts) steps.push_back(curvature.add(part, line));
  for (LogOdds& step : steps) step = curvature.step(step, slope);
  return steps;
}

}  // namespace kernel_smote
