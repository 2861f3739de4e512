#include "data/encoding.hpp"

#include "indexes.hpp"
#include "random.hpp"
#include "solve/low_rank/narrowing.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

const double kMissing = std::nan("");

// All rows, feature after feature, by an encoding fitted on the first `training_rows`.
Numbers encoded(const Features& features, int training_rows, Scaling scaling = Scaling::kZScore) {
  const Encoding encoding = fit_encoding(features, all_indexes(training_rows), scaling);
  return flattened(encoded_points(encoding, features, all_indexes(features.rows)).cast<double>());
}

TEST_CASE("Scaling agrees with scikit-learn's StandardScaler on the training rows") {
  CHECK_THAT(encoded(reference_dataset("two").features, length(reference_training().signs)),
             all_near(flattened(matrix_of(reference("machines", "two.scaled"))), 1e-6));
}

TEST_CASE("A missing cell takes the training rows' mean") {
  CHECK_THAT(encoded(table_of({0, kMissing, 4, 2, kMissing, 100}, 1), 4, Scaling::kUnitRange),
             all_near({0, 0.5, 1, 0.5, 0.5, 1}));
  const double root = std::sqrt(1.5);
  CHECK_THAT(encoded(table_of({1, kMissing, 3, kMissing}, 1), 3), all_near({-root, 0, root, 0}, 1e-6));
}

TEST_CASE("A column that is constant or empty in the training rows becomes 0") {
  CHECK(encoded(table_of({0.1, 0.1, 0.1, 7}, 1), 3) == Numbers(4));
  CHECK(encoded(table_of({kMissing, kMissing, 7}, 1), 2) == Numbers(3));
}

TEST_CASE("Scaling keeps a signal on a huge offset, and in huge or tiny units") {
  for (const Numbers& column :
       {Numbers{1.7e9, 1.7e9 + 0.01}, Numbers{-1e300, 1e300}, Numbers{1e-200, 2e-200}}) {
    CHECK_THAT(encoded(table_of(column, 1), 2), all_near({-1, 1}, 1e-4));
  }
}

TEST_CASE("A category has an indicator for each level in the training rows, commonest first") {
  const Features features{.rows = 7, .levels = {3}, .values = {0, 2, 2, 2, 1, -1, kMissing}};
  CHECK(encoded(features, 4, Scaling::kUnitRange) == Numbers{0, 1, 1, 1, 0, 0, 0.75, 1, 0, 0, 0, 0, 0, 0.25});
}

Numbers z_scores(const Eigen::ArrayXd& values, int training_rows) {
  const Eigen::ArrayXd centred = values - values.head(training_rows).mean();
  return flattened(centred / std::sqrt(centred.head(training_rows).square().mean()));
}

double sorted_median(Eigen::ArrayXd values) {
  std::ranges::sort(std::span(values.data(), length(values)));
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

TEST_CASE("Robust scaling follows its formula, with ties, wild values and any count of rows") {
  Random random(1);
  for (const int rows : {7, 8, 31, 64, 100, 257, 600}) {
    for (const double grain : {1e-6, 0.5}) {
      Eigen::ArrayXd x(rows + 3);
      for (double& value : x) value = grain * std::round(std::tan(3 * random.uniform() - 1.5) / grain);
      x[0] = x[rows] = 99999;
      const double median = sorted_median(x.head(rows));
      Numbers deviations = flattened((x.head(rows) - median).abs());
      std::erase(deviations, 0);
      const double spread =
          1.4826 * sorted_median(Eigen::ArrayXd::Map(deviations.data(), length(deviations)));
      const Eigen::ArrayXd bent =
          x.unaryExpr([&](double v) { return std::asinh((v - median) / (2 * spread)); });
      CHECK_THAT(encoded(table_of(flattened(x), 1), rows, Scaling::kRobust),
                 all_near(z_scores(bent, rows), 1e-5));
    }
  }
}

TEST_CASE("Rank scaling gives normal scores of mid-ranks, interpolated and level beyond the ends") {
  // The mid-ranks of 1, 10, 10 and 1000 are 1/8, 1/2 and 7/8, whose normal scores are −q, 0 and q.
  const double q = std::numbers::sqrt2;
  CHECK_THAT(encoded(table_of({1, 10, 10, 1000, -5, 505, 1e300, kMissing}, 1), 4, Scaling::kRank),
             all_near({-q, 0, 0, q, -q, q / 2, q, 0}, 1e-6));
}

TEST_CASE("Rank scaling keeps a few dozen knots of a long column, and undoes its skew") {
  constexpr int kRows = 30'000;
  Numbers column(kRows);
  for (int i = 0; i < kRows; ++i) column[i] = std::exp(10.0 * i / kRows);
  const Features features = table_of(column, 1);
  CHECK(fit_encoding(features, all_indexes(kRows), Scaling::kRank).knots.size() < 70);
  const Numbers scores = encoded(features, kRows, Scaling::kRank);
  CHECK_THAT((Numbers{scores[750], scores[15'000], scores[25'240]}), all_near({-1.96, 0, 1}, 0.03));
}

TEST_CASE("The robust and rank scalings leave indicators alone, and mark a handful of gaps") {
  const double root = std::numbers::sqrt2;
  for (const Scaling scaling : {Scaling::kRobust, Scaling::kRank}) {
    CHECK(encoded({.rows = 4, .levels = {2}, .values = {0, 0, 1, -1}}, 3, scaling) ==
          Numbers{1, 1, 0, 0, 0, 0, 1, 0});
    CHECK_THAT(encoded(table_of({1, 1, 1, 2}, 1), 4, scaling), all_near({0, 0, 0, root}, 1e-6));
    const Features gaps = table_of({-2, -2, kMissing, kMissing, kMissing, kMissing, kMissing}, 1);
    CHECK(encoded(gaps, 6, scaling) == Numbers(7));
    CHECK_THAT(encoded(gaps, 7, scaling),
               all_near({0, 0, 0, 0, 0, 0, 0, 0, 0, root, root, root, root, root}, 1e-6));
  }
}

TEST_CASE("Rounding is no variation, under any scaling") {
  const double over = 1 + 2e-16;
  const double under = 1 - 2e-16;
  for (const Scaling scaling : {Scaling::kZScore, Scaling::kUnitRange, Scaling::kRobust, Scaling::kRank}) {
    CHECK(encoded(table_of({1, over, under, 1.001}, 1), 3, scaling) == Numbers(4));
    CHECK_THAT(encoded(table_of({1, over, under, over, under, 2, 4}, 1), 7, scaling),
               all_near(encoded(table_of({1, 1, 1, 1, 1, 2, 4}, 1), 7, scaling), 1e-6));
  }
}

TEST_CASE("The robust and rank scalings do not depend on a column's units") {
  for (const Scaling scaling : {Scaling::kRobust, Scaling::kRank}) {
    for (const double unit : {1e-200, 1e300}) {
      CHECK_THAT(encoded(table_of({-unit, 0, unit, 5 * unit}, 1), 4, scaling),
                 all_near(encoded(table_of({-1, 0, 1, 5}, 1), 4, scaling), 1e-6));
    }
  }
}

TEST_CASE("An encoding with damaged knots is not sound") {
  const Encoding whole = fit_encoding(table_of({1, 2, 3}, 1), all_indexes(3), Scaling::kRank);
  CHECK(is_sound(whole, 1));
  std::vector damaged(4, whole);
  damaged[0].knot_ends = {4};
  damaged[1].knots[1] = 1;
  damaged[2].heights.pop_back();
  damaged[3].rate = {1};
  for (const Encoding& encoding : damaged) CHECK_FALSE(is_sound(encoding, 1));
}

TEST_CASE("Narrowing a wide table keeps its distances, and the training rows ignore the others") {
  const Features features = clouds({14, 6}, 700, 1, 0).features;
  std::vector rows = all_indexes(15);
  rows[1] = rows[0];
  const std::vector others{15, 16, 17, 18, 19};
  const Encoding encoding = fit_encoding(features, rows, Scaling::kZScore);
  const Points wide = encoded_points(encoding, features, rows);
  const auto [training, test] = narrowed_points(encoding, features, rows, others);
  CHECK(training.cols() == 16);
  CHECK(training == narrowed_points(encoding, features, rows, std::vector{19}).training);
  CHECK(largest_difference(gaussian_between(training, training, 1e-3), gaussian_between(wide, wide, 1e-3)) <
        1e-5);
  CHECK(largest_difference(gaussian_between(test, training, 1e-3),
                           gaussian_between(encoded_points(encoding, features, others), wide, 1e-3)) < 1e-5);
}

}  // namespace
}  // namespace kernel_smote::testing
