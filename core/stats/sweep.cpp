#include "stats/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <numeric>

#include "error.hpp"

namespace kernel_smote {

std::vector<SweepPoint> sweep(std::span<const double> scores, std::span<const int> positive,
                              std::span<const double> weights) {
  if (positive.size() != scores.size() || (!weights.empty() && weights.size() != scores.size())) {
    throw Error("bad-settings", "Give one class, and one weight if any, for each score.");
  }
  std::vector<SweepPoint> rows(scores.size());
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (std::isnan(scores[row])) throw Error("bad-settings", "Every score must be a number.");
    const double weight = weights.empty() ? 1 : weights[row];
    rows[row] = positive[row] != 0 ? SweepPoint{scores[row], weight, 0} : SweepPoint{scores[row], 0, weight};
  }
  std::ranges::sort(rows, std::greater{}, &SweepPoint::score);

  // The points take the rows' place, since a scored file may have millions.
  std::size_t points = 0;
  SweepPoint total{};
  for (const SweepPoint& row : rows) {
    if (points > 0 && total.score == row.score) --points;
    total = {row.score, total.true_positives + row.true_positives,
             total.false_positives + row.false_positives};
    rows[points++] = total;
  }
  rows.resize(points);
  return rows;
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
