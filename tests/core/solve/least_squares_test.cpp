#include <Eigen/LU>

#include "indexes.hpp"
#include "solve/least_squares/least_squares_svm.hpp"
#include "solve/least_squares/normal_equations.hpp"
#include "solve/least_squares/ridge.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

constexpr int kLeastSquaresRows = 90;

struct Regression {
  Points points;
  Targets targets;
};

Regression two_regressions() {
  const auto [points, signs] = problem_of(clouds({70, 20}, 3, 1.5, 0));
  Targets targets{.values = Eigen::MatrixXd(kLeastSquaresRows, 2), .weights = 1.5 + vector_of(signs).array()};
  targets.values << vector_of(signs), points.col(0).cast<double>().cwiseAbs();
  return {.points = points, .targets = targets};
}

// Every row's scores by the textbook's bordered system on the `fitted` rows, in doubles.
Eigen::MatrixXd refitted(const Eigen::MatrixXd& kernel, const Targets& targets, const Integers& fitted,
                         double ridge) {
  const int count = length(fitted);
  Eigen::MatrixXd system = Eigen::MatrixXd::Ones(count + 1, count + 1);
  system(count, count) = 0;
  Eigen::MatrixXd sides = Eigen::MatrixXd::Zero(count + 1, targets.values.cols());
  Eigen::MatrixXd against = Eigen::MatrixXd::Ones(kernel.rows(), count + 1);
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < count; ++j) system(i, j) = kernel(fitted[i], fitted[j]);
    system(i, i) += ridge / targets.weights[fitted[i]];
    sides.row(i) = targets.values.row(fitted[i]);
    against.col(i) = kernel.col(fitted[i]);
  }
  return against * system.partialPivLu().solve(sides);
}

TEST_CASE("The least-squares SVM's held-out scores in closed form equal explicit refits") {
  const auto [points, targets] = two_regressions();
  const int groups = GENERATE(kLeastSquaresRows, 25, 2);
  const double ridge = GENERATE(0.01, 1.0);
  // Groups of unequal sizes, whose rows lie apart.
  std::vector<Integers> units(groups);
  for (int row = 0; row < kLeastSquaresRows; ++row)
    units[row < groups ? row : row * row % groups].push_back(row);
  const LeastSquaresFit fit =
      LeastSquaresSvm(points, targets, units).fit({.name = "gaussian", .gamma = 0.2}, ridge, HoldOut::kYes);

  const Eigen::MatrixXd kernel = gaussian_between(points, points, 0.2);
  CHECK(largest_difference((kernel * fit.coefficients).rowwise() + fit.biases,
                           refitted(kernel, targets, all_indexes(kLeastSquaresRows), ridge)) < 1e-3);
  double worst = 0;
  // Every third is enough to cross each panel of the factor.
  for (int u = 0; u < groups; u += groups > 2 ? 3 : 1) {
    const Integers others =
        indexes_where(kLeastSquaresRows, [&](int row) { return std::ranges::count(units[u], row) == 0; });
    const Eigen::MatrixXd scores = refitted(kernel, targets, others, ridge);
    for (const int row : units[u])
      worst = std::max(worst, largest_difference(fit.held_out.row(row), scores.row(row)));
  }
  CHECK(worst < 1e-3);
}

TEST_CASE("Normal equations give each partition's ridge regression, and its held-out loss") {
  auto [points, targets] = two_regressions();
  points.array() += 3;
  const auto from_to = [](int from, int to) { return indexes_where(to, [=](int i) { return i >= from; }); };
  // As in time order: some rows are never tested, and some never trained on.
  const std::vector<Partition> partitions{{.train = from_to(0, 30), .test = from_to(35, 60)},
                                          {.train = from_to(0, 60), .test = from_to(60, 90)}};
  HeldRows rows(points);
  const NormalEquations equations(rows, targets, partitions);
  const std::vector fits = equations.fit_partitions(3);

  const Eigen::MatrixXd x = points.cast<double>();
  const auto scores_of = [&](const LinearFit& fit) -> Eigen::MatrixXd {
    return (x * fit.weights).rowwise() + fit.biases;
  };
  double loss = 0;
  for (int p = 0; p < 2; ++p) {
    const Eigen::MatrixXd scores = refitted(x * x.transpose(), targets, partitions[p].train, 3);
    CHECK(largest_difference(scores_of(fits[p]), scores) < 1e-4);
    loss += targets.at(partitions[p].test).loss(scores(partitions[p].test, Eigen::placeholders::all));
  }
  CHECK_THAT(equations.held_out_loss(fits), near(loss, 1e-2));
  CHECK(largest_difference(scores_of(equations.fit_all(3)),
                           refitted(x * x.transpose(), targets, from_to(0, 90), 3)) < 1e-4);
}

TEST_CASE("The walk finds the best ridge from any start") {
  for (const double best : kRidges) {
    for (const double start : kRidges) {
      CHECK(best_ridge(start, [&](double ridge) { return std::abs(std::log(ridge / best)); }) == best);
    }
  }
}

}  // namespace
}  // namespace kernel_smote::testing
