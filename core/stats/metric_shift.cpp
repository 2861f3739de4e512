#include "stats/metric_shift.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "indexes.hpp"
#include "named.hpp"
#include "stats/metrics.hpp"
#include "stats/sweep.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {

double best_shift_for(std::string_view metric, std::span<const double> scores,
                      std::span<const double> signs) {
  const auto& chosen = entry_named(search_metrics(), metric, "metric");
  if (chosen.needs_scores || chosen.value == &Metrics::gm) return best_smoothed_gm_shift(scores, signs);
  std::vector<int> positive(signs.size());
  std::ranges::transform(signs, positive.begin(), [](double sign) { return sign > 0 ? 1 : 0; });
  const std::vector points = sweep(scores, positive);
  const int positives = static_cast<int>(points.back().true_positives);
  const int negatives = length(signs) - positives;
  const auto value_at = [&](int hits, int false_alarms) {
    return metrics_of(std::array{negatives - false_alarms, false_alarms, positives - hits, hits}, 2).*
           chosen.value;
  };
  double best = value_at(0, 0);
  // The thresholds that do best, from the highest down.
  std::vector tied{points.front().score};
  for (int i = 0; i < length(points); ++i) {
    const double value =
        value_at(static_cast<int>(points[i].true_positives), static_cast<int>(points[i].false_positives));
    if (value > best) tied.clear();
    best = std::max(best, value);
    if (value == best)
      tied.push_back(i + 1 < length(points) ? (points[i].score + points[i + 1].score) / 2
                                            : points[i].score - 1);
  }
  return -tied[tied.size() / 2];
}

}  // namespace kernel_smote
