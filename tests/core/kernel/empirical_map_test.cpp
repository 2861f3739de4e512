#include "kernel/empirical_map.hpp"

#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

TEST_CASE("The map's eigenvalues and images agree with NumPy") {
  Gram gram(reference_training().points, {.gamma = 0.1});
  const EmpiricalMap map = fit_empirical_map(gram.matrix, 10);
  CHECK_THAT(flattened(map.eigenvalues), all_near(reference("machines", "map.eigenvalues").all, 1e-4));
  const Eigen::MatrixXd images = gaussian_between(reference_test(), gram.points, 0.1) * map.projection;
  CHECK(largest_difference(images * images.transpose(),
                           matrix_of(reference("machines", "map.test_products"))) < 1e-4);
}

TEST_CASE("At full rank the images' products are the kernel matrix, duplicate rows included") {
  const double gamma = GENERATE(from_range(kDefaultGrid));
  const int duplicates = GENERATE(0, 20);
  CAPTURE(gamma, duplicates);
  Points points = reference_training().points;
  points.bottomRows(duplicates) = points.topRows(duplicates).eval();
  Gram gram(points, {.gamma = gamma});
  const EmpiricalMap map = fit_empirical_map(gram.matrix, point_count(points));
  CHECK(map.eigenvalues.size() <= points.rows() - duplicates);
  CHECK(largest_difference(map.images * map.images.transpose(), gaussian_between(points, points, gamma)) <
        2e-5);
}

TEST_CASE("Training rows map to their own images, even where the spectrum is one cluster") {
  const double gamma = GENERATE(from_range(kDefaultGrid));
  CAPTURE(gamma);
  Gram gram(problem_of(clouds({100, 20}, 6, 1, 0)).points, {.gamma = gamma});
  const EmpiricalMap map = fit_empirical_map(gram.matrix, 10);
  REQUIRE(map.eigenvalues.size() == 10);
  CHECK(largest_difference(by_rows(gram.matrix) * map.projection, map.images) < 1e-4);
}

TEST_CASE("The map drops eigenvalues that are negative or at rounding level") {
  Gram linear(reference_training().points, {.name = "linear"});
  CHECK(fit_empirical_map(linear.matrix, 10).eigenvalues.size() == linear.points.cols());

  Gram sigmoid(reference_training().points, {.name = "sigmoid", .gamma = 1, .coef0 = -1});
  const EmpiricalMap map = fit_empirical_map(sigmoid.matrix, 60);
  CHECK(map.eigenvalues.size() < 60);
  CHECK(map.eigenvalues.minCoeff() > 0);
  CHECK(map.images.allFinite());
}

TEST_CASE("The relevant dimension of three pure clusters is three") {
  Numbers positions;
  Numbers signs;
  for (int cluster = 0; cluster < 3; ++cluster) {
    for (int row = 0; row < 10 * (cluster + 1); ++row) {
      positions.push_back(100 * cluster + 0.02 * row);
      signs.push_back(cluster == 1 ? 1 : -1);
    }
  }
  signs[5] = 1;  // Label noise, which later dimensions must not chase.
  Gram gram(on_a_line(positions), {.gamma = 1});
  EmpiricalMap map = fit_empirical_map(gram.matrix, 20);
  REQUIRE(map.eigenvalues.size() > 6);
  keep_relevant_dimensions(map, signs);
  CHECK(map.images.cols() == 3);
}

}  // namespace
}  // namespace kernel_smote::testing
