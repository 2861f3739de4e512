#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace kernel_smote {

// The weight of the positive and of the negative rows that score `score` or more.
struct SweepPoint {
  double score;
  double true_positives;
  double false_positives;

  [[nodiscard]] double called() const { return true_positives + false_positives; }
};

// One point per distinct score, highest first, so the last holds the totals. Without weights a row counts 1.
std::vector<SweepPoint> sweep(std::span<const double> scores, std::span<const int> positive,
                              std::span<const double> weights = {});

// The same after a first point, at which no row is called positive.
std::vector<SweepPoint> sweep_from_none(std::span<const double> scores, std::span<const int> positive,
                                        std::span<const double> weights = {});

// The positives among the highest `rows` of a sweep. Tied rows share the last places.
double positives_in_top(std::span<const SweepPoint> points, double rows);

// A threshold that the scores down to `points[i]` pass, and no lower one does.
double threshold_below(std::span<const SweepPoint> points, std::size_t i);

}  // namespace kernel_smote
