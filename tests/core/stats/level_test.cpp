#include <array>
#include <cstddef>

#include "stats/adjustment.hpp"
#include "stats/distributions.hpp"
#include "stats/intervals.hpp"
#include "stats/paired_tests.hpp"
#include "stats/ranking.hpp"
#include "stats/simulation.hpp"

// Seeded simulations of how often the tests and the intervals are wrong. Run with -s to see the shares.

namespace kernel_smote::testing {
namespace {

// Two and a half standard errors of a share near 5% or 95%.
double sampling_error(int trials) { return 2.5 * std::sqrt(0.05 * 0.95 / trials); }

Comparison simulate(const World& world, const Integers& widths, Random& random) {
  const Drawn drawn = draw(world, random);
  return compare_methods(drawn.truth, cross_validate(world, drawn, widths, random).methods);
}

double least_chance_p(const Comparison& comparison) {
  return std::ranges::min(comparison.chance, {}, &ChanceTest::p_adjusted).p_adjusted;
}

bool has_clear_pair(const Comparison& comparison, const std::string& metric) {
  return std::ranges::any_of(std::ranges::find(comparison.tests, metric, &MetricTests::metric)->pairs,
                             [](const PairTest& pair) { return pair.p_adjusted < kSignificanceLevel; });
}

TEST_CASE("On noise, one data set or several beat chance no more than 5% of the time") {
  const World world = GENERATE(World{30, 3, 0}, World{40, 6, 0}, World{40, 12, 0, 2}, World{70, 30, 0},
                               World{60, 24, 0, 1, 3});
  constexpr int kTrials = 180;
  Random random(1);
  Numbers p;
  for (int trial = 0; trial < kTrials; ++trial) p.push_back(least_chance_p(simulate(world, {6}, random)));
  for (const int sets : {1, 3, 6}) {
    const int studies = kTrials / sets;
    double claims = 0;
    for (int first = 0; first < kTrials; first += sets) {
      claims += combine_p(std::span(p).subspan(first, sets)) < kSignificanceLevel ? 1 : 0;
    }
    CAPTURE(world.rare, sets);
    CHECK(claims / studies <= kSignificanceLevel + sampling_error(studies));
  }
}

TEST_CASE("Equally good methods are told apart no more than 5% of the time, and a far better one mostly is") {
  constexpr int kTrials = 100;
  const World world{.rows = 80, .rare = 24, .shift = 0.7};
  Random random(2);
  for (const std::string metric : {"gm", "auc"}) {
    double false_claims = 0;
    double true_claims = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      false_claims += has_clear_pair(simulate(world, {4, 4, 4}, random), metric) ? 1 : 0;
      if (trial % 5 == 0) true_claims += has_clear_pair(simulate(world, {12, 1}, random), metric) ? 5 : 0;
    }
    CAPTURE(metric);
    CHECK(false_claims / kTrials <= kSignificanceLevel + sampling_error(kTrials));
    CHECK(true_claims / kTrials > 0.5);
  }
}

TEST_CASE("Ranks of equal methods on three to six data sets differ no more than 5% of the time") {
  constexpr int kTrials = 300;
  const int sets = GENERATE(3, 4, 6);
  Random random(3);
  double claims = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Numbers scores(static_cast<std::size_t>(sets) * 3);
    for (double& score : scores) score = random.uniform();
    claims += test_ranks(scores, 3, true).friedman.p < kSignificanceLevel ? 1 : 0;
  }
  CHECK(claims / kTrials <= kSignificanceLevel + sampling_error(kTrials));
}

// The AUC, sensitivity, specificity and precision that some models have on new rows.
Numbers true_scores(const World& world, std::span<const NearestMean> models) {
  Numbers scores(3);
  for (const NearestMean& model : models) {
    double apart = 0;
    double variance = 0;
    for (const double weight : model.weights) {
      apart += weight * world.shift;
      variance += weight * weight * (world.group_size > 1 ? 1.09 : 1);
    }
    scores[0] += normal_tail(-apart / std::sqrt(2 * variance)) / length(models);
    scores[1] += normal_tail(-(apart + model.bias) / std::sqrt(variance)) / length(models);
    scores[2] += normal_tail(model.bias / std::sqrt(variance)) / length(models);
  }
  const double found = scores[1] * world.rare;
  scores.push_back(found / (found + (1 - scores[2]) * (world.rows - world.rare)));
  return scores;
}

TEST_CASE("The 95% intervals cover the models' true scores 93 to 97% of the time") {
  constexpr int kTrials = 400;
  const std::array worlds{World{80, 16, 0.8, 1, 1, 4}, World{100, 30, 0.5, 2, 1, 4},
                          World{120, 40, 0.7, 1, 2, 4}};
  Random random(4);
  Numbers covered(4);
  for (const World& world : worlds) {
    for (int trial = 0; trial < kTrials; ++trial) {
      World sample = world;
      sample.rare = 0;
      for (int row = 0; row < world.rows; row += world.group_size) {
        sample.rare += random.below(world.rows) < world.rare ? world.group_size : 0;
      }
      const Drawn drawn = draw(sample, random);
      const auto [methods, models] = cross_validate(sample, drawn, {4}, random);
      const auto [auc, sensitivity, specificity, precision] =
          intervals(drawn.truth, methods[0], {drawn.truth, methods[0]});
      const Numbers truth = true_scores(world, models);
      for (int at = 0; const IntervalEstimate& estimate : {auc, sensitivity, specificity, precision}) {
        if (estimate.low <= truth[at] && truth[at] <= estimate.high)
          covered[at] += 1.0 / (kTrials * worlds.size());
        ++at;
      }
    }
  }
  CHECK_THAT(covered, all_near(Numbers(4, 0.95), 0.02));
}

}  // namespace
}  // namespace kernel_smote::testing
