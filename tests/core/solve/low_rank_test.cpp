#include "learn/svm/low_rank.hpp"

#include "indexes.hpp"
#include "sampling/nearby.hpp"
#include "solve/low_rank/leading_space.hpp"
#include "solve/primal/primal_solver.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

// Every point is a landmark, so that the features are exact.
struct OwnLandmarks {
  OwnLandmarks(const Points& all, double cache_bytes)
      : landmarks({.gamma = 0.5}, all),
        pairs(kernel_family("gaussian"), landmarks.points(), all, none),
        features(landmarks, pairs, cache_bytes) {}

  MemoryAllowance none;
  Landmarks landmarks;
  PointPairs pairs;
  LandmarkRows features;
};

Points normal_points(int rows, int columns) {
  const Features features = clouds({rows}, columns, 0, 0).features;
  return Eigen::MatrixXd::Map(features.values.data(), rows, columns).cast<float>();
}

TEST_CASE("A low-rank fit meets the smooth hinge's conditions on the true kernel, with any cache") {
  const Points points = normal_points(150, 4);
  Numbers signs;
  for (int row = 0; row < 150; ++row)
    signs.push_back(points(row, 0) * points(row, 1) + 0.3 * (row % 3) > 0.8 ? 1 : -1);
  const auto solved = [&](double cache_bytes) {
    OwnLandmarks own(points, cache_bytes);
    return PrimalSolution(PrimalSolver(own.features, {.loss = kSmoothHingeLoss, .targets = signs}).solve(3));
  };
  const PrimalSolution solution = solved(1e9);
  CHECK(flattened(solved(0).scores) == flattened(solution.scores));
  // Each multiplier is C × the loss's slope, they add up to 0, and their expansion gives the scores.
  const Eigen::ArrayXd y = vector_of(signs);
  const Eigen::VectorXd multipliers = 3 * y * (1.5 - y * solution.scores.array()).max(0).min(1);
  CHECK_THAT(multipliers.sum(), near(0, 1e-2));
  const Eigen::ArrayXd expansion =
      (gaussian_between(points, points, 0.5) * multipliers).array() + solution.bias;
  CHECK_THAT(flattened(expansion), all_near(flattened(solution.scores), 1e-2));
}

TEST_CASE("The leading directions of exact features give the empirical kernel map") {
  const Points points = normal_points(120, 3);
  OwnLandmarks own(points, 1e9);
  const auto [directions, map] = leading_space(own.features, 5, Random(0));
  Gram gram(points, {.gamma = 0.5});
  const EmpiricalMap exact = fit_empirical_map(gram.matrix, 5);
  CHECK_THAT(flattened(map.eigenvalues), all_near(flattened(exact.eigenvalues), 1e-2));
  CHECK_THAT(flattened(map.images.cwiseAbs()), all_near(flattened(exact.images.cwiseAbs()), 1e-2));

  // A synthetic row at a real row's image meets the real rows as K* says: by T Sᵀ.
  ExtendedRows extended(own.features, directions, map.images.topRows(1));
  const Eigen::VectorXd synthetic = extended.transposed_times(Eigen::VectorXd::Unit(121, 120));
  CHECK_THAT(flattened(extended.times(synthetic).head(120)),
             all_near(flattened(exact.images * exact.images.row(0).transpose()), 1e-2));
  std::array<const float*, 2> read{};
  extended.read(Integers{3, 120}, read);
  CHECK_THAT(flattened(Eigen::VectorXf::Map(read[1], 120).cast<double>()),
             all_near(flattened(synthetic), 1e-5));
}

TEST_CASE("Nearby neighbours are nearly all the true ones, and never the row itself") {
  const Points points = normal_points(7000, 3);
  const Integers queries = indexes_where(7000, [](int row) { return row % 35 == 0; });
  const Integers found = nearby_neighbours(points)(queries, all_indexes(7000), 5);
  const Integers exact = euclidean_neighbours(points)(queries, all_indexes(7000), 5);
  int agreeing = 0;
  for (int i = 0; i < length(found); ++i) {
    CHECK(found[i] != queries[i / 5]);
    agreeing += std::ranges::contains(std::span(exact).subspan(i / 5 * 5, 5), found[i]) ? 1 : 0;
  }
  CHECK(agreeing > 0.85 * length(found));
  CHECK(agreeing < length(found));
}

TEST_CASE("Points with no coordinates, as a kernel that reaches nothing gives, have neighbours too") {
  const Points points(7000, 0);
  CHECK(nearby_neighbours(points)(Integers{1, 6999}, all_indexes(7000), 2) == Integers{0, 2, 5250, 5251});
}

TEST_CASE("Past 5,000 rows each balancing method is of low rank, and finds the class as well as can be") {
  const std::string method = GENERATE("weighted", "smote", "bks");
  CAPTURE(method);
  Settings settings = one_cell(1, 0.1);
  settings.folds = 3;
  settings.calibrates = false;
  // The clouds' centres are 2√2 apart, so the best GM is Φ(√2) = 0.92.
  const FoldResult result = Study(clouds({7500, 150}, 2, 2, 0), settings).evaluate({.method = method});
  CHECK(result.tuning[0].landmarks == 192);
  CHECK(result.tuning[0].real_rows == 5100);
  CHECK(result.counts.capped_fits == 0);
  CHECK_THAT(result.metrics.gm, near(0.92, 0.05));
}

}  // namespace
}  // namespace kernel_smote::testing
