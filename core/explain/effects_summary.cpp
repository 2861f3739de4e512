#include "explain/effects_summary.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "data/encoding.hpp"
#include "dense/ordering.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

// One column or level in every fit.
struct Gathered {
  std::vector<double> values;
  double size = 0;
  double step = 0;
};

// By column, then level.
using GatheredEffects = std::map<std::pair<int, int>, Gathered>;

GatheredEffects gather_effects(std::span<const Effects> fits) {
  GatheredEffects all;
  for (int fit = 0; fit < length(fits); ++fit) {
    const Effects& effects = fits[fit];
    for (int i = 0; i < length(effects.columns); ++i) {
      Gathered& entry = all[{effects.columns[i], effects.levels[i]}];
      entry.values.resize(fits.size());
      entry.values[fit] = effects.values[i];
      if (effects.kind != Effects::kOddsRatio) continue;
      entry.size += effects.sizes[i] / length(fits);
      entry.step = std::max(entry.step, effects.steps[i]);
    }
  }
  return all;
}

// 1, 2 or 5 times a power of ten, as the double nearest to that decimal.
double round_figure(double value) {
  const double exponent = std::floor(std::log10(value));
  const double power = std::pow(10, std::abs(exponent));
  const double lead = exponent < 0 ? value * power : value / power;
  double figure = 10;
  for (const double lower : {5.0, 2.0, 1.0}) {
    if (lead * lead < lower * figure) figure = lower;
  }
  return exponent < 0 ? figure / power : figure * power;
}

// Sets the step or the level to compare with, restates `values` for it, and gives that change's standard
// deviation over the rows.
double restate_log_odds(const GatheredEffects& all, const Gathered& entry, Effect& effect,
                        std::vector<double>& values) {
  if (effect.level == Encoding::kNumber) {
    effect.step = entry.step > 0 ? entry.step : round_figure(entry.size);
    for (double& value : values) value *= effect.step;
    return entry.size / effect.step;
  }
  if (effect.level != Encoding::kGap) {
    const auto commonest = std::max_element(
        all.lower_bound({effect.column, 0}), all.lower_bound({effect.column + 1, Encoding::kGap}),
        [](const auto& a, const auto& b) { return a.second.size < b.second.size; });
    effect.against = commonest->first.second;
    std::ranges::transform(values, commonest->second.values, values.begin(), std::minus());
  }
  return std::sqrt(std::max(0.0, entry.size * (1 - entry.size)));
}

}  // namespace

std::vector<Effect> summarise_effects(std::span<const Effects> fits, int most) {
  const GatheredEffects all = gather_effects(fits);
  const bool odds = !fits.empty() && fits.front().kind == Effects::kOddsRatio;
  // A ratio stays finite, so that it can be saved.
  const auto shown = [&](double value) { return odds ? std::exp(std::clamp(value, -700.0, 700.0)) : value; };
  std::vector<Effect> effects;
  std::vector<double> strengths;
  for (const auto& [key, entry] : all) {
    Effect effect{.column = key.first, .level = key.second};
    std::vector values = entry.values;
    const double spread = odds ? restate_log_odds(all, entry, effect, values) : 1;
    if (effect.level >= 0 && effect.level == effect.against) continue;
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / length(values);
    effect.value = shown(mean);
    effect.low = shown(std::ranges::min(values));
    effect.high = shown(std::ranges::max(values));
    effects.push_back(effect);
    strengths.push_back(std::abs(mean) * spread);
  }
  std::vector order = all_indexes(length(effects));
  sort_by(order, [&](int i) { return -strengths[i]; });
  order.resize(std::min(most, length(order)));
  return pick(effects, order);
}

}  // namespace kernel_smote
