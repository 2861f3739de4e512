#include "learn/baselines/odds_ratios.hpp"

#include <algorithm>
#include <cmath>

#include "data/points.hpp"
#include "indexes.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

struct NumberSpread {
  double sd = 0;
  // The distance between its values if it has just two, else 0.
  double jump = 0;
};

NumberSpread spread_of(std::span<const double> column, std::span<const int> rows) {
  std::vector<double> known;
  for (const int row : rows) {
    if (!std::isnan(column[row])) known.push_back(column[row]);
  }
  if (known.size() < 2) return {};
  const auto [low, high] = std::ranges::minmax(known);
  const bool two_values =
      std::ranges::all_of(known, [&](double cell) { return cell == low || cell == high; });
  return {.sd = summarise(known).sd, .jump = two_values ? high - low : 0};
}

double share_with(std::span<const double> column, std::span<const int> rows, int level) {
  const auto has_it = [&](int row) {
    return level == Encoding::kGap ? std::isnan(column[row]) : column[row] == level;
  };
  return static_cast<double>(std::ranges::count_if(rows, has_it)) / length(rows);
}

}  // namespace

Effects log_odds_effects(const Encoding& encoding, std::span<const double> weights, const Features& features,
                         std::span<const int> rows) {
  const std::vector used =
      indexes_where(length(weights), [&](int feature) { return encoding.scale[feature] != 0; });
  Effects effects{.kind = Effects::kOddsRatio,
                  .columns = pick(encoding.columns, used),
                  .levels = pick(encoding.levels, used)};
  // Two rows, half a deviation to either side in every number.
  Features probes{
      .rows = 2, .levels = features.levels, .values = std::vector<double>(2 * features.levels.size())};
  for (const int feature : used) {
    const int column = encoding.columns[feature];
    if (encoding.levels[feature] != Encoding::kNumber) {
      effects.sizes.push_back(share_with(features.column(column), rows, encoding.levels[feature]));
      effects.steps.push_back(0);
      continue;
    }
    const auto [sd, jump] = spread_of(features.column(column), rows);
    effects.sizes.push_back(sd);
    effects.steps.push_back(jump);
    probes.values[2 * column] = encoding.fill[feature] - sd / 2;
    probes.values[2 * column + 1] = encoding.fill[feature] + sd / 2;
  }
  const Points ends = encoded_points(encoding, probes, all_indexes(2));
  for (int i = 0; const int feature : used) {
    const double size = effects.sizes[i++];
    const bool is_number = encoding.levels[feature] == Encoding::kNumber;
    effects.values.push_back(weights[feature] * (is_number ? (ends(1, feature) - ends(0, feature)) / size
                                                           : encoding.scale[feature]));
  }
  return effects;
}

}  // namespace kernel_smote
