#pragma once

#include <span>
#include <vector>

#include "stats/log_odds.hpp"

namespace kernel_smote {

// Rows of neighbouring scores: their mean probability beside the share of them that is positive.
struct ReliabilityBin {
  double predicted;
  double observed;
  double rows;  // Their summed weight.
};

// The slope is always above 0, so that probabilities keep the order of the scores.
struct Calibration : LogOdds {
  std::vector<ReliabilityBin> reliability;
};

// Platt scaling of held-out scores, unmoved by a few wild ones. `weights`, if given, restore the real class
// balance.
Calibration calibrate(std::span<const double> scores, std::span<const int> positive,
                      std::span<const double> weights);

// At most ten bins, by rising probability. The levels' scores are probabilities.
std::vector<ReliabilityBin> reliability_bins(std::span<const ScoreLevel> levels);

std::vector<double> probabilities(const LogOdds& line, std::span<const double> scores);

}  // namespace kernel_smote
