#include "stats/assessment.hpp"

#include "indexes.hpp"
#include "stats/distributions.hpp"
#include "stats/paired_tests.hpp"
#include "stats/row_merits.hpp"
#include "stats/samples.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {
namespace {

TestedFold fold_of_risks(const Integers& rows, const Numbers& risks, int repeat = 0) {
  TestedFold fold{{.predicted = {}, .scores = pick(risks, rows)}, repeat, rows, pick(risks, rows)};
  for (const double risk : fold.scores) fold.predicted.push_back(risk > 0.3 ? 1 : 0);
  return fold;
}

struct Risks {
  Truth truth{.labels = reference("statistics", "risk.positive").integers()};
  Numbers risks = reference("statistics", "risk.probabilities").all;
  Integers rows = all_indexes(length(risks));
};

TwoClassAssessment assess_two(const Truth& truth, const TestedFolds& folds) {
  const std::optional assessment = assess(truth, folds).two_classes;
  REQUIRE(assessment.has_value());
  return assessment.value_or(TwoClassAssessment{});
}

Numbers ends_of(const IntervalEstimate& estimate) { return {estimate.low, estimate.high}; }

TEST_CASE("Brier score, calibration and intervals agree with scikit-learn and SciPy") {
  const auto [truth, risks, rows] = Risks{};
  const TestedFolds folds{fold_of_risks(rows, risks)};
  const TwoClassAssessment found = assess_two(truth, folds);
  CHECK_THAT((Numbers{found.brier.mean, found.calibration_slope.mean, found.calibration_intercept.mean}),
             all_near(reference("statistics", "risk.calibration").all, 1e-6));
  const Values& wilson = reference("statistics", "risk.wilson");
  CHECK_THAT(ends_of(found.intervals.sensitivity), all_near(wilson.row(0)));
  CHECK_THAT(ends_of(found.intervals.specificity), all_near(wilson.row(1)));
  CHECK_THAT(ends_of(found.intervals.precision), all_near(wilson.row(2)));
  CHECK_THAT(ends_of(found.intervals.auc), all_near(reference("statistics", "risk.delong").all, 1e-3));

  const double z = normal_with_tail(compare_methods(truth, std::vector(1, folds)).chance[0].p_adjusted);
  CHECK_THAT(z, near(reference("statistics", "risk.mann_whitney_z").all[0], 1e-6));
}

TEST_CASE("The calibration slope is that of all folds together, though each fold is separable") {
  const auto [truth, risks, rows] = Risks{};
  TestedFolds folds;
  for (int first = 0; first < length(rows); first += 2)
    folds.push_back(fold_of_risks({first, first + 1}, risks));
  const Risk risk = assess_risk(truth, folds);
  CHECK_THAT((Numbers{risk.brier.mean, risk.calibration_slope.mean, risk.calibration_intercept.mean}),
             all_near(reference("statistics", "risk.calibration").all, 1e-6));
  CHECK(std::isfinite(risk.calibration_slope.sd));
}

TEST_CASE("The decision curve and the gain curve are those worked by hand") {
  const Truth truth{.labels = {1, 0, 1, 0, 0}};
  const TwoClassAssessment found =
      assess_two(truth, {fold_of_risks(all_indexes(5), {0.9, 0.6, 0.2, 0.2, 0.1})});
  const auto& [thresholds, model, all] = found.decision_curve;
  // At 0.2 four rows are acted on, and two false alarms weigh a quarter each.
  CHECK_THAT((Numbers{thresholds[19], model[19], all[19]}), all_near({0.2, 1.5 / 5, 1.25 / 5}));
  CHECK_THAT((Numbers{thresholds[49], model[49], all[49]}), all_near({0.5, 0, -1.0 / 5}));
  CHECK(model.back() == 0);
  CHECK_THAT(found.gain.x, all_near({0, 0.2, 0.4, 0.8, 1}));
  CHECK_THAT(found.gain.y, all_near({0, 0.5, 0.5, 1, 1}));
}

TEST_CASE("Perfect, certain or constant probabilities give finite figures, and no interval is a point") {
  const Truth truth{.labels = {0, 0, 0, 0, 0, 0, 1, 1}};
  const Numbers risks = GENERATE(Numbers{0, 0, 0, 0, 0, 0, 1, 1}, Numbers{1, 1, 1, 1, 1, 1, 0, 0},
                                 Numbers(8, 0.25), Numbers(8, 0));
  const TwoClassAssessment found =
      assess_two(truth, {fold_of_risks({0, 1, 2, 6}, risks), fold_of_risks({3, 4, 5, 7}, risks)});
  CHECK(all_finite(Numbers{found.brier.mean, found.calibration_slope.mean, found.calibration_slope.sd,
                           found.calibration_intercept.mean, found.calibration_intercept.sd}));
  const auto& [auc, sensitivity, specificity, precision] = found.intervals;
  for (const IntervalEstimate& estimate : {auc, sensitivity, specificity, precision}) {
    CHECK(estimate.high - estimate.low > 0.3);
  }
}

TEST_CASE("Copies in a group narrow no interval") {
  const auto [truth, risks, rows] = Risks{};
  const Intervals once = assess_two(truth, {fold_of_risks(rows, risks)}).intervals;
  Truth doubled = truth;
  Numbers twice = risks;
  append_to(doubled.labels, truth.labels);
  append_to(doubled.groups, rows, rows);
  append_to(twice, risks);
  const Intervals copied = assess_two(doubled, {fold_of_risks(all_indexes(length(twice)), twice)}).intervals;
  CHECK_THAT(ends_of(copied.auc), all_near(ends_of(once.auc)));
  CHECK_THAT(ends_of(copied.sensitivity), all_near(ends_of(once.sensitivity)));
  CHECK_THAT(ends_of(copied.precision), all_near(ends_of(once.precision)));
}

TEST_CASE("A subgroup scores as its rows would alone") {
  const auto [truth, risks, rows] = Risks{};
  Integers levels;
  for (const int row : rows) levels.push_back(row % 3 == 0 ? 4 : 0);
  const TestedFolds halves{fold_of_risks({rows.begin(), rows.begin() + 50}, risks),
                           fold_of_risks({rows.begin() + 50, rows.end()}, risks)};
  const SubgroupAssessment last = assess_subgroups(truth, halves, levels).back();
  const Integers own = indexes_where(length(rows), [&](int row) { return levels[row] == 4; });
  const TwoClassAssessment alone = assess_two(truth, {fold_of_risks(own, risks)});
  CHECK(last.level == 4);
  CHECK(last.class_rows == tally(pick(truth.labels, own), 2));
  CHECK_THAT(last.brier, near(alone.brier.mean));
  CHECK_THAT(last.metrics.auc, near(alone.intervals.auc.value));
  CHECK_THAT(ends_of(last.intervals.sensitivity), all_near(ends_of(alone.intervals.sensitivity)));
}

TEST_CASE("A row's merit is what the sum of precisions loses without it") {
  const TwoNormals rows(30, 8, 1, Random(1));
  const auto precision_sum = [](const Numbers& scores, const Integers& positive) {
    return score(positive, {Integers(scores.size()), scores}, 2).metrics.ap * tally(positive, 2)[1];
  };
  const std::vector merits = row_merits({rows.scores, rows.positive}, &Metrics::ap, {});
  for (int row = 0; row < 30; ++row) {
    const Integers others = indexes_where(30, [=](int other) { return other != row; });
    CHECK_THAT(merits[row].value,
               near(precision_sum(rows.scores, rows.positive) -
                    precision_sum(pick(rows.scores, others), pick(rows.positive, others))));
  }
}

TEST_CASE("A paired test of sensitivity is the one worked by hand") {
  // Of 20 positives, both find 8, only the first finds 9, and only the second 1.
  Truth truth{.labels = Integers(60)};
  Numbers first(60);
  Numbers second(60);
  for (int row = 0; row < 20; ++row) {
    truth.labels[row] = 1;
    first[row] = row < 17 ? 1 : 0;
    second[row] = row < 8 || row == 17 ? 1 : 0;
  }
  const std::vector<TestedFolds> methods{{fold_of_risks(all_indexes(60), first)},
                                         {fold_of_risks(all_indexes(60), second)}};
  const std::vector tests = compare_methods(truth, methods).tests;
  const PairTest pair = std::ranges::find(tests, "sensitivity", &MetricTests::metric)->pairs.front();
  const double of_rows = (10 - 8.0 * 8 / 20) / (20 * 20);

  // Several folds take the variance from each row's effect.
  const UnitEffects a = RowEffects(truth, methods[0]).on(metric_named("sensitivity"));
  const UnitEffects b = RowEffects(truth, methods[1]).on(metric_named("sensitivity"));
  double squares = 0;
  for (int row = 0; row < 60; ++row) squares += std::pow(a.of_units[row] - b.of_units[row], 2);
  CHECK_THAT((Numbers{squares, a.squared_step}), all_near({of_rows, 1.0 / (20 * 20)}));

  // One takes it from a thousand resamples, whose own noise is 2% of the error.
  const double error = 0.4 / pair.t;
  CHECK(std::abs(error / std::sqrt(of_rows + 1.0 / (20 * 20)) - 1) < 0.06);
  CHECK_THAT((Numbers{pair.difference, pair.p_adjusted, pair.high}),
             all_near({0.4, 2 * t_tail(0.4 / error, 19), 0.4 + critical_t(19) * error}));
}

TEST_CASE("Equal folds of three rare rows support no claim") {
  const Truth truth{.labels = {1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
  std::vector<TestedFolds> methods(2);
  for (int fold = 0; fold < 3; ++fold) {
    const Integers rows{fold, fold + 3, fold + 6, fold + 9};
    methods[0].push_back(fold_of_risks(rows, {truth.labels.begin(), truth.labels.end()}));
    methods[1].push_back(fold_of_risks(rows, Numbers(12, 0)));
  }
  const auto [tests, chance] = compare_methods(truth, methods);
  for (const MetricTests& test : tests) CHECK(test.pairs.front().p > kSignificanceLevel);
  // GM differs by 1, and can differ by no more.
  CHECK(tests.front().pairs.front().high == 1);
  CHECK(chance[0].p_adjusted >= 0.125);
  CHECK(chance[0].low < 0.5);
}

TEST_CASE("Folds that do not fit the truth or each other are refused") {
  const Truth truth{.labels = {0, 1}};
  const Numbers risks{0, 1, 1};
  CHECK(error_code([&] { assess(truth, {}); }) == "bad-settings");
  CHECK(error_code([&] { assess(truth, {fold_of_risks({0, 2}, risks)}); }) == "bad-settings");
  const std::vector<TestedFolds> unpaired{{fold_of_risks({0, 1}, risks)}, {fold_of_risks({0}, risks)}};
  CHECK(error_code([&] { compare_methods(truth, unpaired); }) == "bad-settings");
}

}  // namespace
}  // namespace kernel_smote::testing
