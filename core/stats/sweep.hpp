#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

// The weight of the positive and of the negative rows that score `score` or more.
struct SweepPoint {
  double score;
  double true_positives;
  double false_positives;
};

// One point per distinct score, highest first, so the last holds the totals. Without weights a row counts 1.
std::vector<SweepPoint> sweep(std::span<const double> scores, std::span<const int> positive,
                              std::span<const double> weights = {});

}  // namespace kernel_smote
