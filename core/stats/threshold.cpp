#include "stats/threshold.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "stats/metrics.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

constexpr double kSmoothingWidth = 0.3;
constexpr int kShiftsPerPass = 40;

int side(double value) { return value > 0 ? 1 : 0; }

// As t grows past `at`, a row of class `label` becomes right (+1) or wrong (−1).
struct Crossing {
  double at;
  int label;
  int change;
};

}  // namespace

double gm_of_scores(std::span<const double> scores, std::span<const double> signs) {
  std::array<int, 4> confusion{};
  for (int row = 0; row < length(scores); ++row) ++confusion[2 * side(signs[row]) + side(scores[row])];
  return metrics_of(confusion, 2).gm;
}

double best_gm_step(std::span<const double> scores, std::span<const double> direction,
                    std::span<const double> signs, double least) {
  // GM rises and falls with the product of the two classes' counts of right rows.
  std::array<double, 2> right{};
  std::array<double, 2> right_at_zero{};
  std::vector<Crossing> crossings;
  for (int row = 0; row < length(scores); ++row) {
    const int label = side(signs[row]);
    const double at = -scores[row] / direction[row];
    const bool crosses = std::isfinite(at) && at > least;
    const bool ends_right = side(std::isfinite(at) ? direction[row] : scores[row]) == label;
    right[label] += ends_right != crosses ? 1 : 0;
    right_at_zero[label] += side(scores[row]) == label ? 1 : 0;
    if (crosses) crossings.push_back({.at = at, .label = label, .change = ends_right ? 1 : -1});
  }
  sort_by(crossings, &Crossing::at);

  double best = right_at_zero[0] * right_at_zero[1];
  double best_step = 0;
  double from = least;
  for (int i = 0; i <= length(crossings); ++i) {
    const double to = i < length(crossings) ? crossings[i].at : std::numeric_limits<double>::infinity();
    const double step = std::isinf(to) ? from + 1 + std::abs(from) : (from + to) / 2;
    const double product = right[0] * right[1];
    const bool better = product > best || (product == best && std::abs(step) < std::abs(best_step));
    if (from < to && std::isfinite(step) && better) {
      best = product;
      best_step = step;
    }
    if (i < length(crossings)) right[crossings[i].label] += crossings[i].change;
    from = to;
  }
  return best_step;
}

double best_smoothed_gm_shift(std::span<const double> scores, std::span<const double> signs) {
  const int positives = static_cast<int>(std::ranges::count_if(signs, side));
  const int rare_rows = std::min(positives, length(signs) - positives);
  const double width = kSmoothingWidth * robust_spread(scores, rare_rows);
  if (!(width > 0)) return 0;
  const auto smoothed_product = [&](double shift) {
    std::array<double, 2> right{};
    for (int row = 0; row < length(scores); ++row) {
      right[side(signs[row])] += 1 / (1 + std::exp(-signs[row] * (scores[row] + shift) / width));
    }
    return right[0] * right[1];
  };
  // A coarse pass over every shift that matters, then finer ones around its best.
  const Interval tame = tame_range(scores, rare_rows);
  const double lowest = std::max(std::ranges::min(scores), tame.low);
  const double highest = std::min(std::ranges::max(scores), tame.high);
  double centre = -(lowest + highest) / 2;
  double spacing = (highest - lowest) / kShiftsPerPass;
  do {
    std::vector<double> shifts;
    for (int i = -kShiftsPerPass / 2; i <= kShiftsPerPass / 2; ++i) shifts.push_back(centre + i * spacing);
    std::vector<double> products(shifts.size());
    std::ranges::transform(shifts, products.begin(), smoothed_product);
    centre = shifts[std::ranges::max_element(products) - products.begin()];
    spacing *= 2.0 / kShiftsPerPass;
  } while (spacing > width / 500);
  return centre;
}

}  // namespace kernel_smote
