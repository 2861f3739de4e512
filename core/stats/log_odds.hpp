#pragma once

#include <cmath>
#include <span>
#include <vector>

// Logistic regression on one variable.

namespace kernel_smote {

inline double probability_of(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

// probability = 1 / (1 + exp(-(slope * score + intercept))).
struct LogOdds {
  double slope;
  double intercept;

  [[nodiscard]] double at(double score) const { return slope * score + intercept; }
};

// The rows that share a score.
struct ScoreLevel {
  double score;
  double weight;
  double positives;
};

// By rising score. Without weights a row counts 1.
std::vector<ScoreLevel> score_levels(std::span<const double> scores, std::span<const int> positive,
                                     std::span<const double> weights = {});

ScoreLevel pool_levels(std::span<const ScoreLevel> levels);

// Platt's targets stop short of 0 and 1, which keeps the slope finite when the scores separate the classes.
void soften_targets(std::span<ScoreLevel> levels);

enum class Slope : bool { kFree, kFixed };

// The line of greatest likelihood, from a first guess.
LogOdds fit_log_odds(std::span<const ScoreLevel> levels, LogOdds line, Slope slope = Slope::kFree);

// Newton's step from `line` for each part of the rows, at the curvature of them all. The steps add up to that
// of the whole.
std::vector<LogOdds> steps_by_part(std::span<const std::vector<ScoreLevel>> parts, LogOdds line, Slope slope);

}  // namespace kernel_smote
