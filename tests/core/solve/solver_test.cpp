#include "solve/dual/solver.hpp"

#include "random.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

DualProblem classifier(const Numbers& signs, double minority_weight = 1) {
  DualProblem problem{.targets = signs, .bounds = signs};
  for (double& bound : problem.bounds) bound *= bound > 0 ? minority_weight : 1;
  return problem;
}

// The Karush-Kuhn-Tucker conditions, from the multipliers and the matrix alone.
void check_optimal(const Eigen::MatrixXd& kernel, const DualProblem& problem, double cost,
                   const Solution& solution) {
  CAPTURE(cost);
  const Eigen::ArrayXd multipliers = vector_of(solution.multipliers);
  const Eigen::ArrayXd bounds = cost * vector_of(problem.bounds);
  const Eigen::ArrayXd scores = (kernel * multipliers.matrix()).array() + solution.bias;
  const Eigen::ArrayXd shortfall = vector_of(problem.targets).array() - scores;
  const double rising = (multipliers < bounds.max(0)).select(shortfall, -kInfinity).maxCoeff();
  const double falling = (multipliers > bounds.min(0)).select(shortfall, kInfinity).minCoeff();
  CHECK_FALSE(solution.capped);
  CHECK((multipliers >= bounds.min(0) && multipliers <= bounds.max(0)).all());
  CHECK_THAT(multipliers.sum(), near(cost * problem.total, 1e-7 * cost));
  CHECK(rising - falling < 1.001e-3);
  CHECK((rising < 1.001e-3 && falling > -1.001e-3));
  CHECK_THAT(solution.scores, all_near(flattened(scores), 1e-6));
}

TEST_CASE("The solver agrees with LIBSVM over the whole grid, weighted and not, warm and cold") {
  const Problem problem = reference_training();
  const Values& grid = reference("machines", "grid");
  const int costs = length(kDefaultGrid);
  REQUIRE(grid.rows == 2 * costs * costs);
  for (int first = 0; first < grid.rows; first += costs) {
    // Exact, since with every multiplier at its bound, the least imbalance would set the bias.
    const double weight = grid.row(first)[0] == 1 ? 1 : 42.0 / 18;
    const double gamma = grid.row(first)[1];
    Gram gram(problem.points, {.gamma = gamma});
    const Eigen::MatrixXd kernel = by_rows(gram.matrix);
    const Eigen::MatrixXd test_rows = gaussian_between(reference_test(), problem.points, gamma);
    const DualProblem dual = classifier(problem.signs, weight);
    Solver warm(gram.matrix, dual);
    for (int fit = first; fit < first + costs; ++fit) {
      const Numbers expected = grid.row(fit);
      const double cost = expected[2];
      CAPTURE(weight, gamma, cost);
      for (const Solution& solution : {warm.solve(cost), Solver(gram.matrix, dual).solve(cost)}) {
        const Eigen::VectorXd multipliers = vector_of(solution.multipliers);
        const double objective = multipliers.lpNorm<1>() - multipliers.dot(kernel * multipliers) / 2;
        CHECK_THAT(objective, Catch::Matchers::WithinRel(expected[3], 2e-4));
        CHECK_THAT(flattened((test_rows * multipliers).array() + solution.bias),
                   all_near({expected.begin() + 4, expected.end()}, 0.01));
      }
    }
  }
}

TEST_CASE("Solutions of random problems meet the KKT conditions") {
  const int seed = GENERATE(range(0, 42));
  Random random(seed);
  const Integers sizes{5 + random.below(120), 1 + random.below(40)};
  const int columns = 1 + random.below(6);
  Problem problem = problem_of(clouds(sizes, columns, 2 * random.uniform(), seed));
  if (seed % 3 == 0)
    problem.points = problem.points.array().round();  // Duplicates, some with opposite labels.
  const Kernel kernel{.name = kernel_names()[seed % kernel_names().size()],
                      .gamma = std::pow(10, -3 * random.uniform()),
                      .degree = 2,
                      .coef0 = 1};
  if (kernel_family(kernel.name).unit_range) problem.points = problem.points.cwiseAbs() / 5;
  DualProblem dual = classifier(problem.signs);
  for (double& bound : dual.bounds) bound *= seed % 2 == 0 ? 1 : 0.1 + 5 * random.uniform();
  CAPTURE(seed, sizes, kernel.name, kernel.gamma);

  Gram gram(problem.points, kernel);
  const Eigen::MatrixXd values = by_rows(gram.matrix);
  Solver solver(gram.matrix, dual);
  for (const double cost : kDefaultGrid) check_optimal(values, dual, cost, solver.solve(cost));
}

TEST_CASE("A problem large enough to shrink meets the KKT conditions, with any cache") {
  const double gamma = GENERATE(0.01, 3.0);
  const Problem problem = problem_of(clouds({500, 200}, 3, 1, 0));
  const DualProblem dual = classifier(problem.signs, 2.5);
  Gram roomy(problem.points, {.gamma = gamma});
  Gram cramped(problem.points, {.gamma = gamma}, 0);
  const Solution solution = Solver(roomy.matrix, dual).solve(100);
  check_optimal(by_rows(roomy.matrix), dual, 100, solution);
  CHECK(Solver(cramped.matrix, dual).solve(100).multipliers == solution.multipliers);
}

TEST_CASE("A cold start on thousands of rows meets the KKT conditions, with a cache that it must share") {
  // At the larger γ, more multipliers are free than a round first takes.
  const double gamma = GENERATE(0.1, 6.0);
  const Problem problem = problem_of(clouds({1400, 1200}, 6, 0.5, 0));
  const DualProblem dual = classifier(problem.signs);
  Gram roomy(problem.points, {.gamma = gamma});
  Gram shared(problem.points, {.gamma = gamma}, 1e7);
  const Solution solution = Solver(roomy.matrix, dual).solve(3);
  check_optimal(by_rows(roomy.matrix), dual, 3, solution);
  CHECK(Solver(shared.matrix, dual).solve(3).multipliers == solution.multipliers);
}

TEST_CASE("Rows with a bound of 0 take no part, and one-class multipliers keep their total") {
  const Problem problem = reference_training();
  Gram gram(problem.points, {.gamma = 0.5});
  DualProblem partial = classifier(problem.signs);
  std::fill_n(partial.bounds.begin(), 20, 0);
  const DualProblem one_class{.targets = Numbers(60), .bounds = Numbers(60, 1), .total = 12.3};
  for (const DualProblem& dual : {partial, one_class}) {
    check_optimal(by_rows(gram.matrix), dual, 1, Solver(gram.matrix, dual).solve(1));
  }
}

TEST_CASE("The solver ends on opposite labels a hair apart") {
  Problem problem = reference_training();
  append(problem.points, (problem.points.array() + 1e-7F).matrix());
  append_to(problem.signs, negated(problem.signs));
  for (const double gamma : kDefaultGrid) {
    CAPTURE(gamma);
    Gram gram(problem.points, {.gamma = gamma});
    const DualProblem dual = classifier(problem.signs);
    check_optimal(by_rows(gram.matrix), dual, 1e3, Solver(gram.matrix, dual).solve(1e3));
  }
}

TEST_CASE("A hard margin lies halfway between the nearest rows, or is reported not to exist") {
  Gram gram(on_a_line({-3, 1, 1.1, 4}), {.name = "linear"});
  // f(x) = 20x − 21, from multipliers of ±2 / 0.1².
  const Solution solution = Solver(gram.matrix, classifier({-1, -1, 1, 1})).solve(kInfinity);
  CHECK_FALSE(solution.inseparable);
  CHECK_THAT(solution.multipliers, all_near({0, -200, 200, 0}, 0.1));
  CHECK_THAT(solution.bias, near(-21, 0.02));
  CHECK(Solver(gram.matrix, classifier({-1, 1, -1, 1})).solve(kInfinity).inseparable);
}

}  // namespace
}  // namespace kernel_smote::testing
