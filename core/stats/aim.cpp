#include "stats/aim.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "stats/calibration.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {

double threshold_for(const Aim& aim, std::span<const double> scores, std::span<const int> positive,
                     std::span<const double> weights) {
  if (aim.cost_ratio > 0) {
    const Calibration line = calibrate(scores, positive, weights);
    return (-std::log(aim.cost_ratio) - line.intercept) / line.slope;
  }
  const std::vector points = sweep(scores, positive, weights);
  const double budget = aim.flag_share * points.back().called();
  const auto nearest = std::ranges::min_element(
      points, {}, [=](const SweepPoint& point) { return std::abs(point.called() - budget); });
  // Where the top rows are tied and far too many, none is flagged.
  if (nearest->called() > 2 * std::max(budget, 1.0) && nearest == points.begin()) return nearest->score;
  return threshold_below(points, nearest - points.begin());
}

}  // namespace kernel_smote
