#include "random.hpp"
#include "solve/primal/outer_products.hpp"
#include "solve/primal/primal_solver.hpp"
#include "support/checks.hpp"

namespace kernel_smote::testing {
namespace {

Points uniform_points(int rows, int width) {
  Random random(1);
  return Points::NullaryExpr(rows, width, [&] { return static_cast<float>(2 * random.uniform() - 0.8); });
}

// A rare class that the first feature half explains, with uneven weights, some of them 0.
PrimalProblem noisy_problem(const Points& points, const Loss& loss, int widest_factored) {
  Random random(2);
  PrimalProblem problem{.loss = loss, .targets = {}, .widest_factored = widest_factored};
  for (int row = 0; row < point_count(points); ++row) {
    problem.targets.push_back(points(row, 0) + random.uniform() > 1.4 ? 1 : -1);
    problem.row_weights.push_back(row % 4);
  }
  return problem;
}

// What a step along each coordinate would still gain, as a share of the objective, in double precision.
double excess(const Points& points, const PrimalProblem& problem, double cost,
              const PrimalSolution& solution) {
  const Eigen::Index width = points.cols();
  Eigen::VectorXd gradient = Eigen::VectorXd::Zero(width + 1);
  gradient.head(width) = solution.weights;
  Eigen::VectorXd diagonal = Eigen::VectorXd::Ones(width + 1);
  double objective = solution.weights.squaredNorm() / 2;
  for (int row = 0; row < point_count(points); ++row) {
    Eigen::VectorXd z = Eigen::VectorXd::Ones(width + 1);
    z.head(width) = points.row(row).cast<double>();
    const double score = z.head(width).dot(solution.weights) + solution.bias;
    if (std::abs(score - solution.scores[row]) > 1e-4) return kInfinity;
    const double weight = cost * problem.row_weights[row];
    const auto [slope, curvature] = problem.loss.derivatives(problem.targets[row], score);
    objective += weight * problem.loss.value(problem.targets[row], score);
    gradient += weight * slope * z;
    diagonal += weight * curvature * z.cwiseAbs2();
  }
  return gradient.cwiseAbs2().cwiseQuotient(diagonal).sum() / objective;
}

TEST_CASE("A loss's derivatives equal its finite differences") {
  constexpr double kStep = 1e-4;
  const Loss loss = GENERATE(kLogisticLoss, kSquaredHingeLoss);
  const double target = GENERATE(-1, 1);
  for (const double score : {-50.0, -2.0, -0.3, 0.0, 0.7, 4.0}) {
    const auto value = [&](double shift) { return loss.value(target, score + shift); };
    const auto [slope, curvature] = loss.derivatives(target, score);
    CHECK_THAT(slope, near((value(kStep) - value(-kStep)) / (2 * kStep), 1e-6));
    CHECK_THAT(curvature, near((value(kStep) - 2 * value(0) + value(-kStep)) / (kStep * kStep), 1e-3));
  }
}

TEST_CASE("The primal solver's sums of outer products equal the plain formula, with rows taken out again") {
  const int width = GENERATE(1, 7, 8, 21);
  const Points points = uniform_points(150, width);
  HeldRows rows(points);
  const Eigen::VectorXd added = Eigen::VectorXd::LinSpaced(150, 0, 2);
  const Eigen::VectorXd removed = (added.array() > 1.5).select(-added, 0);
  OuterProducts sums(width);
  sums.add(rows, added);
  sums.add(rows, removed);
  Eigen::MatrixXd expected = Eigen::MatrixXd::Zero(width + 1, width + 1);
  for (int row = 0; row < 150; ++row) {
    Eigen::VectorXd z = Eigen::VectorXd::Ones(width + 1);
    z.head(width) = points.row(row).cast<double>();
    expected += (added[row] + removed[row]) * z.lazyProduct(z.transpose());
  }
  const Eigen::MatrixXd error = (sums.lower() - expected).triangularView<Eigen::Lower>();
  CHECK(error.cwiseAbs().maxCoeff() < 1e-4);
}

TEST_CASE("The primal solver gives the answers worked by hand for two points") {
  const Points points{{1}, {3}};
  HeldRows rows(points);
  const int widest_factored = GENERATE(0, 1);
  // By symmetry the boundary is at 2. The squared hinge leaves ½w² + 2C(1 − w)², so w = 4C / (1 + 4C).
  PrimalSolver hinge(rows, {.targets = {-1, 1}, .widest_factored = widest_factored});
  CHECK_THAT(hinge.solve(1).weights[0], near(0.8, 1e-5));
  CHECK_THAT(hinge.solve(1).bias, near(-1.6, 1e-5));
  // The logistic loss has w = 2C / (1 + exp w), which is log 3 at C = 2 log 3.
  PrimalSolver logistic(rows,
                        {.loss = kLogisticLoss, .targets = {-1, 1}, .widest_factored = widest_factored});
  CHECK_THAT(logistic.solve(2 * std::log(3)).weights[0], near(std::log(3), 1e-4));
}

TEST_CASE("The primal solver reaches the optimum along a path, on tall, wide and dependent features") {
  // The last has enough rows for its Hessian to be sampled.
  const auto [count, width] = GENERATE(std::pair(300, 10), std::pair(30, 70), std::pair(6000, 6));
  const Loss loss = GENERATE(kLogisticLoss, kSquaredHingeLoss);
  const int widest_factored = GENERATE(0, 100);
  Points points = uniform_points(count, width);
  points.col(2) = points.col(1);
  points.col(3).setOnes();
  HeldRows rows(points);
  const PrimalProblem problem = noisy_problem(points, loss, widest_factored);
  PrimalSolver solver(rows, problem);
  for (const double cost : {1e-3, 1e-1, 1e1, 1e3, 1e5}) {
    CAPTURE(count, widest_factored, cost);
    const PrimalSolution& solution = solver.solve(cost);
    CHECK_FALSE(solution.capped);
    CHECK(excess(points, problem, cost, solution) < 1e-5);
  }
}

}  // namespace
}  // namespace kernel_smote::testing
