#include "data/encoding.hpp"

#include "data/narrowing.hpp"
#include "indexes.hpp"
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

TEST_CASE("Narrowing a wide table keeps its distances, and the training rows ignore the others") {
  const Points wide = problem_of(clouds({14, 6}, 700, 1, 0)).points;
  Points training = wide.topRows(15);
  training.row(1) = training.row(0);
  const Eigen::MatrixXd within = gaussian_between(training, training, 1e-3);
  const Eigen::MatrixXd across = gaussian_between(wide.bottomRows(5), training, 1e-3);
  Points alone = training;
  Points few = wide.bottomRows(1);
  Points others = wide.bottomRows(5);
  narrow(alone, few);
  narrow(training, others);
  CHECK(training.cols() == 16);
  CHECK(training == alone);
  CHECK(largest_difference(gaussian_between(training, training, 1e-3), within) < 1e-5);
  CHECK(largest_difference(gaussian_between(others, training, 1e-3), across) < 1e-5);
}

}  // namespace
}  // namespace kernel_smote::testing
