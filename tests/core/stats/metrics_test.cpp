#include "stats/metrics.hpp"

#include "support/checks.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {
namespace {

Numbers listed(const Metrics& m) {
  return {m.acc, m.gm, m.ms, m.sensitivity, m.specificity, m.precision, m.f1, m.mcc, m.auc, m.ap};
}

TEST_CASE("Recalls of 0.9 and 0.4 give a GM of 0.6") {
  const Metrics metrics = metrics_of(Integers{90, 10, 6, 4}, 2);
  CHECK_THAT((Numbers{metrics.acc, metrics.gm, metrics.ms}), all_near({94.0 / 110, 0.6, 0.4}));
  CHECK_THAT(metrics.recalls, all_near({0.9, 0.4}));
}

TEST_CASE("Metrics of two classes agree with scikit-learn and imbalanced-learn") {
  Prediction prediction{.predicted = {}, .scores = reference("statistics", "binary.scores").all};
  for (const double value : prediction.scores) prediction.predicted.push_back(value > 0 ? 1 : 0);
  const Scored scored = score(reference("statistics", "binary.positive").integers(), prediction, 2);
  CHECK_THAT(listed(scored.metrics), all_near(reference("statistics", "binary.metrics").all));
}

TEST_CASE("Metrics of several classes agree with scikit-learn and imbalanced-learn") {
  const Prediction prediction{.predicted = reference("statistics", "several.predicted").integers(),
                              .scores = reference("statistics", "several.scores").all};
  const Scored scored = score(reference("statistics", "several.truth").integers(), prediction, 4);
  CHECK_THAT(listed(scored.metrics), all_near(reference("statistics", "several.metrics").all));
  CHECK(scored.confusion == reference("statistics", "several.confusion").integers());
}

TEST_CASE("Savings and the share captured are those worked by hand") {
  const Integers truth{1, 0, 1, 0, 0, 1, 0, 0, 0, 1};
  const Prediction prediction{.predicted = {1, 1, 1, 1, 1, 0, 0, 0, 0, 0},
                              .scores = {9, 8, 7, 7, 7, 4, 3, 2, 1, 0}};
  // Two misses at 5 and three false alarms cost 13, and four misses would cost 20.
  CHECK_THAT(score(truth, prediction, 2, {.cost_ratio = 5}).metrics.savings, near(7.0 / 20));
  // The third place is shared by three tied rows, of which one is positive.
  CHECK_THAT(score(truth, prediction, 2, {.flag_share = 0.3}).metrics.captured, near((1 + 1.0 / 3) / 4));
}

TEST_CASE("A classifier that always gives one answer has definite metrics") {
  const Scored scored = score(Integers{0, 0, 0, 1}, {.predicted = Integers(4), .scores = Numbers(4, -1)}, 2);
  CHECK(listed(scored.metrics) == Numbers{0.75, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.25});
}

}  // namespace
}  // namespace kernel_smote::testing
