#include "stats/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>
#include <ranges>

#include "dense/ordering.hpp"
#include "error.hpp"

namespace kernel_smote {

std::vector<SweepPoint> sweep(std::span<const double> scores, std::span<const int> positive,
                              std::span<const double> weights) {
  if (positive.size() != scores.size() || (!weights.empty() && weights.size() != scores.size())) {
    throw Error("bad-settings", "Give one class, and one weight if any, for each score.");
  }
  if (std::ranges::any_of(scores, [](double score) { return std::isnan(score); }))
    throw Error("bad-settings", "Every score must be a number.");
  const std::vector order = ascending_order(scores);
  std::vector<SweepPoint> points(scores.size());
  std::size_t count = 0;
  SweepPoint total{};
  for (const int row : std::views::reverse(order)) {
    if (count > 0 && total.score == scores[row]) --count;
    total.score = scores[row];
    (positive[row] != 0 ? total.true_positives : total.false_positives) += weights.empty() ? 1 : weights[row];
    points[count++] = total;
  }
  points.resize(count);
  return points;
}

std::vector<SweepPoint> sweep_from_none(std::span<const double> scores, std::span<const int> positive,
                                        std::span<const double> weights) {
  std::vector<SweepPoint> points = sweep(scores, positive, weights);
  points.insert(points.begin(), {std::numeric_limits<double>::infinity(), 0, 0});
  return points;
}

double positives_in_top(std::span<const SweepPoint> points, double rows) {
  SweepPoint above{};
  for (const SweepPoint& point : points) {
    if (point.called() > rows) {
      return std::lerp(above.true_positives, point.true_positives,
                       (rows - above.called()) / (point.called() - above.called()));
    }
    above = point;
  }
  return above.true_positives;
}

double threshold_below(std::span<const SweepPoint> points, std::size_t i) {
  const double just_below = std::nextafter(points[i].score, -std::numeric_limits<double>::infinity());
  if (i + 1 == points.size()) return just_below;
  return std::min(std::midpoint(points[i].score, points[i + 1].score), just_below);
}

}  // namespace kernel_smote
