#include <functional>

#include "stats/calibration.hpp"
#include "stats/curves.hpp"
#include "stats/row_merits.hpp"
#include "stats/sweep.hpp"
#include "support/checks.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {
namespace {

struct ScoredRows {
  Numbers scores = reference("statistics", "binary.scores").all;
  Integers positive = reference("statistics", "binary.positive").integers();
  Numbers weights = reference("statistics", "binary.weights").all;

  // Sensitivity, specificity and precision, counted row by row.
  [[nodiscard]] Numbers rates_above(double threshold) const {
    Numbers total(2);
    Numbers called(2);
    for (std::size_t row = 0; row < scores.size(); ++row) {
      total[positive[row]] += weights[row];
      if (scores[row] > threshold) called[positive[row]] += weights[row];
    }
    return {called[1] / total[1], 1 - called[0] / total[0], called[1] / (called[0] + called[1])};
  }
};

// Distinct scores from -8 to 2, with as many positives as logistic(2 * score - 1) foretells.
ScoredRows well_calibrated_rows(int count) {
  ScoredRows rows{{}, {}, Numbers(count, 1)};
  double owed = 0.5;
  for (int row = 0; row < count; ++row) {
    rows.scores.push_back(-8 + 10.0 * row / count);
    owed += 1 / (1 + std::exp(1 - 2 * rows.scores.back()));
    rows.positive.push_back(static_cast<int>(owed));
    owed -= rows.positive.back();
  }
  return rows;
}

TEST_CASE("A sweep pools tied scores and adds up weights") {
  Numbers flat;
  for (const SweepPoint& point : sweep(Numbers{1, 3, 1, 2}, Integers{1, 1, 0, 0}, Numbers{1, 2, 4, 8})) {
    flat.insert(flat.end(), {point.score, point.true_positives, point.false_positives});
  }
  CHECK(flat == Numbers{3, 2, 0, 2, 2, 8, 1, 3, 12});
  CHECK(error_code([] { sweep(Numbers{1, 2}, Integers{1}); }) == "bad-settings");
}

TEST_CASE("ROC and precision-recall curves agree with scikit-learn") {
  const ScoredRows rows;
  auto [roc, precision_recall, gain] = curves(rows.scores, rows.positive);
  CHECK_THAT(roc.x, all_near(reference("statistics", "binary.roc").row(0)));
  CHECK_THAT(roc.y, all_near(reference("statistics", "binary.roc").row(1)));

  CHECK(precision_recall.y[0] == precision_recall.y[1]);
  precision_recall.x.erase(precision_recall.x.begin());
  precision_recall.y.erase(precision_recall.y.begin());
  CHECK_THAT(precision_recall.x, all_near(reference("statistics", "binary.precision_recall").row(0)));
  CHECK_THAT(precision_recall.y, all_near(reference("statistics", "binary.precision_recall").row(1)));
}

TEST_CASE("Rank shares count ties half") {
  CHECK_THAT(rank_shares(Numbers{70, -3, 5, 5, 900}), all_near({0.7, 0.1, 0.4, 0.4, 0.9}));
  CHECK(rank_shares(Numbers{2, 2}) == Numbers{0.5, 0.5});
}

TEST_CASE("A long curve is thinned evenly and keeps its ends") {
  const ScoredRows rows = well_calibrated_rows(5000);
  const Curve roc = curves(rows.scores, rows.positive).roc;
  CHECK(roc.x.size() <= 101);
  CHECK(Numbers{roc.x.front(), roc.y.front(), roc.x.back(), roc.y.back()} == Numbers{0, 0, 1, 1});
  for (std::size_t i = 1; i < roc.x.size(); ++i) {
    CHECK(std::hypot(roc.x[i] - roc.x[i - 1], roc.y[i] - roc.y[i - 1]) < 0.025);
  }
}

TEST_CASE("Each operating point is what its threshold gives") {
  for (const ScoredRows& rows : {ScoredRows{}, well_calibrated_rows(1000)}) {
    const auto points = operating_points(rows.scores, rows.positive, rows.weights, 0.1);
    CHECK(points.size() <= 202);
    CHECK(points.front().sensitivity == 1);
    CHECK(std::ranges::count(points, 0.1, &OperatingPoint::threshold) == 1);
    CHECK(std::ranges::is_sorted(points, {}, &OperatingPoint::threshold));
    for (const OperatingPoint& point : points) {
      CHECK_THAT((Numbers{point.sensitivity, point.specificity, point.precision}),
                 all_near(rows.rates_above(point.threshold)));
    }
  }
}

TEST_CASE("Calibration agrees with scikit-learn's Platt scaling") {
  const ScoredRows rows;
  const Calibration plain = calibrate(rows.scores, rows.positive, {});
  CHECK_THAT((Numbers{plain.slope, plain.intercept}),
             all_near(reference("statistics", "binary.platt").all, 1e-4));
  const Calibration weighted = calibrate(rows.scores, rows.positive, rows.weights);
  CHECK_THAT((Numbers{weighted.slope, weighted.intercept}),
             all_near(reference("statistics", "binary.weighted_platt").all, 1e-4));
}

TEST_CASE("Calibration recovers known probabilities, whatever the scores' unit") {
  for (const double unit : {1.0, 1e-9, 1e9}) {
    ScoredRows rows = well_calibrated_rows(5000);
    for (double& score : rows.scores) score *= unit;
    const Calibration calibration = calibrate(rows.scores, rows.positive, {});
    CHECK_THAT(probabilities(calibration, Numbers{0, unit / 2, 2 * unit}),
               all_near({0.269, 0.5, 0.953}, 0.005));

    double binned = 0;
    for (const ReliabilityBin& bin : calibration.reliability) {
      CHECK_THAT(bin.predicted, near(bin.observed, 0.01));
      binned += bin.rows;
    }
    CHECK(binned == 5000);
    CHECK(calibration.reliability.size() == 10);
    CHECK(calibration.reliability.back().predicted > 0.8);
  }
}

TEST_CASE("Probabilities rise with the score even when the scores are perfect, reversed or constant") {
  const Integers positive{0, 0, 0, 0, 0, 0, 1, 1};
  const Numbers perfect{1, 2, 3, 4, 5, 6, 7, 8};
  const Numbers reversed(perfect.rbegin(), perfect.rend());
  for (const Numbers& scores : {perfect, reversed, Numbers(8, 3)}) {
    const Numbers rising = probabilities(calibrate(scores, positive, {}), perfect);
    CHECK(std::ranges::adjacent_find(rising, std::greater_equal{}) == rising.end());
    CHECK(rising.front() > 0);
    CHECK(rising.back() < 1);
  }
  const double smoothed_base_rate = (2 * 3.0 / 4 + 6 * 1.0 / 8) / 8;
  CHECK_THAT(probabilities(calibrate(reversed, positive, {}), perfect),
             all_near(Numbers(8, smoothed_base_rate), 0.001));
}

TEST_CASE("Scores of one class alone give finite curves") {
  const Numbers scores{1, 2, 2};
  for (const Integers& positive : {Integers(3, 0), Integers(3, 1)}) {
    const auto [roc, precision_recall, gain] = curves(scores, positive);
    CHECK((all_finite(roc.x) && all_finite(roc.y) && all_finite(precision_recall.y)));
    CHECK(all_finite(probabilities(calibrate(scores, positive, {}), scores)));
  }
}

}  // namespace
}  // namespace kernel_smote::testing
