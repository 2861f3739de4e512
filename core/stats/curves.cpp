#include "stats/curves.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "dense/ordering.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

constexpr std::size_t kCurveSegments = 100;
constexpr std::size_t kSliderSteps = 200;

double share(double part, double whole) { return whole > 0 ? part / whole : 0; }

OperatingPoint operate(const SweepPoint& called, const SweepPoint& total, double threshold) {
  return {threshold, share(called.true_positives, total.true_positives),
          1 - share(called.false_positives, total.false_positives),
          share(called.true_positives, called.called())};
}

Curves exact_curves(std::span<const SweepPoint> points) {
  Curves exact;
  for (const SweepPoint& point : points) {
    const OperatingPoint rates = operate(point, points.back(), point.score);
    exact.roc.x.push_back(1 - rates.specificity);
    exact.roc.y.push_back(rates.sensitivity);
    exact.precision_recall.y.push_back(rates.precision);
    exact.gain.x.push_back(share(point.called(), points.back().called()));
  }
  exact.precision_recall.x = exact.gain.y = exact.roc.y;
  if (points.size() > 1) exact.precision_recall.y[0] = exact.precision_recall.y[1];
  return exact;
}

// The indexes of the points that cut a curve into at most `segments` pieces of about equal length.
std::vector<std::size_t> spread_along(const Curve& curve, std::size_t segments) {
  const std::size_t last = curve.x.size() - 1;
  std::vector<double> travelled(last + 1);
  for (std::size_t i = 1; i <= last; ++i) {
    travelled[i] = travelled[i - 1] + std::hypot(curve.x[i] - curve.x[i - 1], curve.y[i] - curve.y[i - 1]);
  }
  const double step = last <= segments ? 0 : travelled.back() / static_cast<double>(segments);
  std::vector<std::size_t> kept{0};
  for (std::size_t i = 1; i <= last; ++i) {
    const bool due = kept.size() < segments && travelled[i] - travelled[kept.back()] >= step;
    if (due || i == last) kept.push_back(i);
  }
  return kept;
}

Curve thin(const Curve& curve) {
  Curve thinned;
  for (const std::size_t i : spread_along(curve, kCurveSegments)) {
    thinned.x.push_back(curve.x[i]);
    thinned.y.push_back(curve.y[i]);
  }
  return thinned;
}

}  // namespace

Curves curves(std::span<const double> scores, std::span<const int> positive) {
  const Curves exact = exact_curves(sweep_from_none(scores, positive, {}));
  return {thin(exact.roc), thin(exact.precision_recall), thin(exact.gain)};
}

std::vector<OperatingPoint> operating_points(std::span<const double> scores, std::span<const int> positive,
                                             std::span<const double> weights, double own_threshold) {
  const std::vector<SweepPoint> points = sweep_from_none(scores, positive, weights);
  const auto passing =
      std::ranges::count_if(points, [=](const auto& at) { return at.score > own_threshold; });
  const auto own = static_cast<std::size_t>(std::max<std::ptrdiff_t>(passing - 1, 0));

  std::vector<OperatingPoint> result{operate(points[own], points.back(), own_threshold)};
  for (const std::size_t i : spread_along(exact_curves(points).roc, kSliderSteps)) {
    if (i != 0 && i != own) result.push_back(operate(points[i], points.back(), threshold_below(points, i)));
  }
  sort_by(result, &OperatingPoint::threshold);
  return result;
}

}  // namespace kernel_smote
