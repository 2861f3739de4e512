#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

// Rows of neighbouring scores: their mean probability beside the share of them that is positive.
struct ReliabilityBin {
  double predicted;
  double observed;
  double rows;  // Their summed weight.
};

// probability = 1 / (1 + exp(-(slope * score + intercept))).
struct LogOdds {
  double slope;
  double intercept;

  [[nodiscard]] double at(double score) const { return slope * score + intercept; }
};

// The slope is always above 0, so that probabilities keep the order of the scores.
struct Calibration : LogOdds {
  std::vector<ReliabilityBin> reliability;  // At most ten, by rising probability.
};

// Platt scaling of held-out scores. `weights`, if given, restore the real class balance.
Calibration calibrate(std::span<const double> scores, std::span<const int> positive,
                      std::span<const double> weights);

std::vector<double> probabilities(const LogOdds& line, std::span<const double> scores);

}  // namespace kernel_smote
