#include "stats/bootstrap.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <numbers>

#include "indexes.hpp"
#include "random.hpp"
#include "stats/paired_tests.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

double bell_draw(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

TestedFold called_above(const std::vector<double>& scores, double threshold) {
  TestedFold fold;
  fold.rows = all_indexes(length(scores));
  fold.scores = scores;
  for (const double score : scores) fold.predicted.push_back(static_cast<int>(score > threshold));
  return fold;
}

TEST_CASE(
    "The bootstrap gives a share its binomial error, whether or not each row is there thrice in a group") {
  for (const int copies : {1, 3}) {
    Truth truth;
    std::vector<double> scores;
    // 30 of 40 positives are found, and all 60 negatives passed.
    for (int row = 0; row < 100 * copies; ++row) {
      truth.labels.push_back(static_cast<int>(row / copies < 40));
      truth.groups.push_back(row / copies);
      scores.push_back(row / copies < 30 ? 1 : -1);
    }
    std::vector<double> found;
    for (const Metrics& metrics : bootstrap(truth, called_above(scores, 0)))
      found.push_back(metrics.sensitivity);
    CHECK_THAT(summarise(found).mean, Catch::Matchers::WithinAbs(0.75, 0.007));
    CHECK_THAT(summarise(found).sd, Catch::Matchers::WithinRel(std::sqrt(0.75 * 0.25 / 40), 0.07));
  }
}

// Two methods see one signal through noise that is partly shared. A class that is `shift` above the other,
// with unit variance, has an AUC of Φ(shift / √2).
TEST_CASE("On one test set of grouped rows, the intervals of an AUC and of a difference cover the truth") {
  constexpr int kTrials = 100;
  const auto auc_of = [](double shift) { return std::erfc(-shift / 2) / 2; };
  Random random(1);
  int aucs = 0;
  int differences = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Truth truth;
    std::vector<double> first;
    std::vector<double> second;
    for (int group = 0; group < 40; ++group) {
      const int label = static_cast<int>(group < 16);
      const double shared = bell_draw(random);
      const double own = 0.8 * shared + 0.6 * bell_draw(random);
      for (int row = 0; row < 2; ++row) {
        truth.labels.push_back(label);
        truth.groups.push_back(group);
        first.push_back(1.2 * label + 0.96 * shared + 0.28 * bell_draw(random));
        second.push_back(0.8 * label + 0.96 * own + 0.28 * bell_draw(random));
      }
    }
    const Comparison found = compare_methods(
        truth, std::vector<TestedFolds>{{called_above(first, 0.6)}, {called_above(second, 0.4)}});
    aucs += static_cast<int>(found.chance[0].low <= auc_of(1.2) && auc_of(1.2) <= found.chance[0].high);
    const PairTest pair = std::ranges::find(found.tests, "auc", &MetricTests::metric)->pairs.front();
    const double difference = auc_of(1.2) - auc_of(0.8);
    differences += static_cast<int>(pair.low <= difference && difference <= pair.high);
  }
  CAPTURE(aucs, differences);
  // 95% less three standard errors. Rows taken as independent would cover about 84%.
  CHECK(aucs >= 0.885 * kTrials);
  CHECK(differences >= 0.885 * kTrials);
}

}  // namespace
}  // namespace kernel_smote
