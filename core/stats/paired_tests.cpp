#include "stats/paired_tests.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "dense/ordering.hpp"
#include "error.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "stats/adjustment.hpp"
#include "stats/distributions.hpp"
#include "stats/intervals.hpp"
#include "stats/row_effects.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

struct Design {
  bool cross_validated;
  // The groups or lone rows of the rarest class, which carry most of the variance.
  double rare_units;
  double freedom;
  double critical;
};

Design design_of(const Truth& truth, const TestedFolds& folds) {
  std::vector units = tested_units(truth, folds);
  std::erase(units, 0);
  const double rare_units = std::ranges::min(units);
  const double freedom = std::max(rare_units - 1, 1.0);
  return {folds.size() > 1, rare_units, freedom, critical_t(freedom)};
}

struct Contender {
  std::vector<double> fold_scores;
  UnitEffects effects;
  double overlap;
  std::vector<double> resampled_scores;
};

double squared_distance(const std::vector<double>& a, const std::vector<double>& b) {
  Heartbeat::count(length(a));
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus{},
                            [](double x, double y) { return (x - y) * (x - y); });
}

double variance_of_difference(const Contender& a, const Contender& b) {
  if (a.resampled_scores.empty()) {
    return std::max(a.overlap, b.overlap) * squared_distance(a.effects.of_units, b.effects.of_units);
  }
  std::vector differences = a.resampled_scores;
  std::ranges::transform(differences, b.resampled_scores, differences.begin(), std::minus{});
  return std::pow(summarise(differences).sd, 2);
}

PairTest test_pair(std::span<const Contender> methods, int a, int b, const NamedMetric& metric,
                   const Design& design) {
  std::vector differences = methods[a].fold_scores;
  std::ranges::transform(differences, methods[b].fold_scores, differences.begin(), std::minus{});
  const auto [difference, sd] = summarise(differences);
  const UnitEffects& first = methods[a].effects;
  const UnitEffects& second = methods[b].effects;

  // Rows that all agree are no proof that the next one will. So one more is added that does not.
  const double unseen_row = std::max(std::midpoint(first.squared_step, second.squared_step),
                                     std::pow(difference / design.rare_units, 2));
  const double of_rows = variance_of_difference(methods[a], methods[b]);
  // The folds differ by more than their rows explain where a method's tuning is a matter of luck.
  const double of_folds = sd * sd / length(differences);
  const double error = std::sqrt(std::max(of_rows, of_folds) + unseen_row);

  constexpr double kRounding = 1e-13;  // Scores are fractions, and equal ones can differ by this little.
  const double t = std::abs(difference) > kRounding ? difference / error : 0;
  const double p = 2 * t_tail(std::abs(t), design.freedom);
  const double margin = design.critical * error;
  const double widest = 1 - metric.lowest;
  return {a, b, difference, std::max(-widest, difference - margin), std::min(widest, difference + margin),
          t, p, p};
}

void adjust_pairs(std::vector<PairTest>& pairs, int leader, int methods) {
  std::vector<PairTest*> of_leader;
  for (PairTest& pair : pairs) {
    if (pair.a == leader || pair.b == leader) {
      of_leader.push_back(&pair);
    } else {
      pair.p_adjusted = adjust_for_range(pair.p, methods);
    }
  }
  sort_by(of_leader, &PairTest::p);
  double adjusted = 0;
  for (PairTest* pair : of_leader) {
    pair->p_adjusted = adjusted = std::max(adjusted, adjust_for_range(pair->p, methods--));
  }
}

std::vector<PairTest> test_pairs(std::span<const RowEffects> methods, const NamedMetric& metric,
                                 const Design& design) {
  if (methods.size() < 2) return {};
  std::vector<Contender> contenders;
  std::vector<double> means;
  for (const RowEffects& method : methods) {
    const Overlap overlap = method.overlap().in_a_difference();
    contenders.push_back({method.fold_scores(metric.value), method.on(metric),
                          metric.needs_scores ? overlap.of_order() : overlap.of_counts(),
                          method.resampled_scores(metric.value)});
    means.push_back(summarise(contenders.back().fold_scores).mean);
  }
  std::vector<PairTest> pairs;
  for (int a = 0; a < length(methods); ++a) {
    for (int b = a + 1; b < length(methods); ++b)
      pairs.push_back(test_pair(contenders, a, b, metric, design));
  }
  adjust_pairs(pairs, static_cast<int>(std::ranges::max_element(means) - means.begin()), length(methods));
  return pairs;
}

// Mann and Whitney's test within the folds. Its variance grows as far as repeats and groups say the same
// twice.
double p_of_chance(const RowEffects& method, const Design& design) {
  const auto [of_units, squares_apart, shuffled_variance] = method.against_chance();
  if (!(squares_apart > 0)) return 0.5;
  const double together = std::inner_product(of_units.begin(), of_units.end(), of_units.begin(), 0.0);
  const double lead = std::accumulate(of_units.begin(), of_units.end(), 0.0);
  const double overlap = design.cross_validated ? Overlap(0).of_order() : 1;
  return normal_tail(lead / std::sqrt(overlap * shuffled_variance * std::max(together / squares_apart, 1.0)));
}

}  // namespace

Comparison compare_methods(const Truth& truth, std::span<const TestedFolds> methods) {
  const auto paired = [&](const TestedFolds& folds) {
    return std::ranges::equal(folds, methods.front(), {}, &TestedFold::rows, &TestedFold::rows);
  };
  if (methods.empty() || !std::ranges::all_of(methods, paired)) {
    throw Error("bad-settings", "Methods can be compared only on the same folds.");
  }
  std::vector<RowEffects> effects;
  for (const TestedFolds& folds : methods) effects.emplace_back(truth, folds);
  const Design design = design_of(truth, methods.front());
  if (!design.cross_validated) std::ranges::for_each(effects, &RowEffects::resample);

  Comparison comparison;
  for (const NamedMetric& metric : metrics_for(truth.aim)) {
    comparison.tests.push_back({std::string(metric.name), test_pairs(effects, metric, design)});
  }
  std::vector<double> p;
  p.reserve(effects.size());
  for (const RowEffects& method : effects) p.push_back(p_of_chance(method, design));
  p = adjust_by_holm(p);
  // The normal curve overstates what a handful of rows can show. None counts for more than the toss of a
  // coin.
  const double least_p = std::exp2(-std::min(design.rare_units, 1000.0));
  for (int m = 0; m < length(methods); ++m) {
    const IntervalEstimate auc = auc_interval(truth, methods[m], effects[m]);
    comparison.chance.push_back({auc.low, auc.high, std::max(p[m], least_p)});
  }
  return comparison;
}

}  // namespace kernel_smote
