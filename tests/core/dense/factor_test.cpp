#include "dense/factor.hpp"

#include <Eigen/Cholesky>

#include "indexes.hpp"
#include "kernel/landmarks.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

Factor factor_of(const Eigen::MatrixXd& matrix, float ridge) {
  const int size = static_cast<int>(matrix.rows());
  Panels panels(size, size);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j <= i; ++j) *panels.at(i, j) = static_cast<float>(matrix(i, j));
  }
  return {std::move(panels), std::vector(size, ridge)};
}

TEST_CASE("A factor in floats solves and inverts as Eigen's in doubles does") {
  const Integers ends = GENERATE(Integers{1, 2}, Integers{1, 2, 3, 8}, Integers{5, 6, 7, 9, 80, 81, 83, 141});
  const int size = ends.back();
  const Points points = problem_of(clouds({size - 1, 1}, 3, 1, 0)).points;
  const Eigen::MatrixXd kernel = gaussian_between(points, points, 0.5);
  const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(size, size);
  const Eigen::MatrixXd inverse = (kernel + 0.25 * identity).llt().solve(identity);
  const Factor factor = factor_of(kernel, 0.25);

  Eigen::MatrixXd solved = identity;
  factor.solve_forward(solved);
  factor.solve_backward(solved);
  CHECK(largest_difference(solved, inverse) < 1e-4);

  const std::vector blocks = factor.inverse_blocks(ends);
  REQUIRE(blocks.size() == ends.size());
  for (int b = 0, first = 0; b < length(ends); first = ends[b++]) {
    CHECK(largest_difference(blocks[b], inverse.block(first, first, ends[b] - first, ends[b] - first)) <
          1e-4);
  }
}

TEST_CASE("Landmarks' features give back the kernel, also when landmarks coincide") {
  const Points points = problem_of(clouds({60, 30}, 3, 1, 0)).points;
  Points chosen = points.topRows(37);
  chosen.row(20) = chosen.row(3);
  const Landmarks landmarks({.name = "gaussian", .gamma = 0.1}, chosen);
  const Eigen::MatrixXd features = landmarks.features(points).cast<double>();
  const Eigen::MatrixXd own = landmarks.features(chosen).cast<double>();
  const Eigen::MatrixXd kernel = gaussian_between(points, chosen, 0.1);
  CHECK(largest_difference(features * own.transpose(), kernel) < 3e-3);

  const Eigen::MatrixXd weights = Eigen::VectorXd::LinSpaced(37, -1, 1);
  CHECK(largest_difference(kernel * landmarks.coefficients(weights), features * weights) < 1e-3);
  CHECK(landmarks.features(points.bottomRows(1)).cast<double>() == features.bottomRows(1));
}

}  // namespace
}  // namespace kernel_smote::testing
