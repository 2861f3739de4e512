#include "data/narrowing.hpp"

#include "random.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

Points scattered(int rows, int features, Random random) {
  Points points(rows, features);
  for (float& value : points.reshaped()) value = static_cast<float>(random.uniform() - 0.5);
  return points;
}

TEST_CASE("Narrowing a wide table keeps its distances, duplicate rows included") {
  Points training = scattered(12, 1500, Random(1));
  training.row(7) = training.row(3);
  Points others = scattered(5, 1500, Random(2));
  const Eigen::MatrixXd within = gaussian_between(training, training, 0.004);
  const Eigen::MatrixXd across = gaussian_between(others, training, 0.004);

  narrow(training, others);

  CHECK(training.cols() == 13);
  CHECK(largest_difference(gaussian_between(training, training, 0.004), within) < 1e-5);
  CHECK(largest_difference(gaussian_between(others, training, 0.004), across) < 1e-5);
}

TEST_CASE("Narrowed training points do not depend on the other points") {
  Points first = scattered(12, 600, Random(1));
  Points second = first;
  Points near = scattered(5, 600, Random(2));
  Points far = 100 * scattered(9, 600, Random(3));
  narrow(first, near);
  narrow(second, far);
  CHECK(first == second);
}

}  // namespace
}  // namespace kernel_smote::testing
