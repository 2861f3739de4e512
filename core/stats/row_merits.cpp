#include "stats/row_merits.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "indexes.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

// For each point of a sweep from none, the merit of a negative and of a positive row with its score.
using PointMerits = std::vector<std::array<Merit, 2>>;

int point_of(std::span<const SweepPoint> points, double score) {
  const auto found =
      std::ranges::lower_bound(points.begin() + 1, points.end(), score, std::greater{}, &SweepPoint::score);
  return static_cast<int>(found - points.begin());
}

// The share of the other class that a row is on the right side of (DeLong et al., 1988).
PointMerits auc_merits(std::span<const SweepPoint> points) {
  const SweepPoint& total = points.back();
  PointMerits merits(points.size());
  for (int i = 1; i < length(points); ++i) {
    const double positives_above = std::midpoint(points[i - 1].true_positives, points[i].true_positives);
    const double negatives_above = std::midpoint(points[i - 1].false_positives, points[i].false_positives);
    merits[i] = {{{positives_above / total.true_positives, 1 / total.false_positives},
                  {1 - negatives_above / total.false_positives, 1 / total.true_positives}}};
  }
  return merits;
}

// What the sum of the positives' precisions would lose without the row.
PointMerits ap_merits(std::span<const SweepPoint> points) {
  const double weight = 1 / points.back().true_positives;
  PointMerits merits(points.size());
  double lowered = 0;
  double raised = 0;
  for (int i = length(points) - 1; i > 0; --i) {
    const double called = points[i].called();
    const double positives = points[i].true_positives - points[i - 1].true_positives;
    const double per_pair = called > 1 ? 1 / (called * (called - 1)) : 0;
    lowered += positives * points[i].true_positives * per_pair;
    raised += positives * points[i].false_positives * per_pair;
    const double own = points[i].true_positives / called - points[i].false_positives * per_pair;
    merits[i] = {{{-lowered, weight}, {own + raised, weight}}};
  }
  return merits;
}

// A flagged row takes the place of one at the margin, which is positive as often as the rows around it.
PointMerits captured_merits(std::span<const SweepPoint> points, double share) {
  const double budget = share * points.back().called();
  const double reach = std::min(budget, points.back().called() - budget) / 2;
  const double at_margin =
      reach > 0 ? (positives_in_top(points, budget + reach) - positives_in_top(points, budget - reach)) /
                      (2 * reach)
                : 0;
  const double weight = 1 / points.back().true_positives;
  PointMerits merits(points.size());
  for (int i = 1; i < length(points); ++i) {
    const double above = points[i - 1].called();
    const double flagged = std::clamp((budget - above) / (points[i].called() - above), 0.0, 1.0);
    merits[i] = {{{-flagged * at_margin, weight}, {flagged * (1 - at_margin), weight}}};
  }
  return merits;
}

}  // namespace

std::vector<Merit> row_merits(const AgainstRest& rows, double Metrics::* metric, const Aim& aim) {
  const std::vector points = sweep_from_none(rows.scores, rows.positive);
  if (points.back().true_positives == 0 || points.back().false_positives == 0) return {};
  const PointMerits of_points = [&] {
    if (metric == &Metrics::auc) return auc_merits(points);
    return metric == &Metrics::ap ? ap_merits(points) : captured_merits(points, aim.flag_share);
  }();
  std::vector<Merit> merits(rows.scores.size());
  for (int row = 0; row < length(merits); ++row) {
    merits[row] = of_points[point_of(points, rows.scores[row])][rows.positive[row]];
  }
  return merits;
}

std::vector<double> rank_shares(std::span<const double> scores) {
  const std::vector points = sweep_from_none(scores, std::vector(scores.size(), 1));
  std::vector<double> shares(scores.size());
  std::ranges::transform(scores, shares.begin(), [&](double score) {
    const int at = point_of(points, score);
    return 1 - std::midpoint(points[at - 1].called(), points[at].called()) / points.back().called();
  });
  return shares;
}

}  // namespace kernel_smote
