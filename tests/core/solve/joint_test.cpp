#include "solve/joint/joint_solver.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

// Checks the Karush-Kuhn-Tucker conditions, from the coefficients and the matrix alone, and gives the
// objective.
double check_joint_optimum(const Eigen::MatrixXd& kernel, const Integers& labels, const Numbers& weights,
                           double cost, const JointSolution& solution) {
  constexpr double kSlack = 2e-3;
  const Eigen::MatrixXd functions = kernel * solution.coefficients;
  const Eigen::MatrixXd scores = functions.rowwise() + solution.biases.transpose();
  double objective = solution.coefficients.cwiseProduct(functions).sum() / 2;
  int violations = 0;
  for (int row = 0; row < length(labels); ++row) {
    const double bound = cost * weights[labels[row]];
    for (int rival = 0; rival < length(weights); ++rival) {
      if (rival == labels[row]) continue;
      const double multiplier = -solution.coefficients(row, rival);
      const double shortfall = 1 - scores(row, labels[row]) + scores(row, rival);
      violations += static_cast<int>(multiplier < 0 || multiplier > bound ||
                                     (multiplier < bound && shortfall > kSlack) ||
                                     (multiplier > 0 && shortfall < -kSlack));
      objective += bound * std::max(0.0, shortfall);
    }
  }
  CHECK(violations == 0);
  CHECK_FALSE(solution.capped);
  CHECK(solution.coefficients.rowwise().sum().cwiseAbs().maxCoeff() < 1e-9 * cost);
  CHECK(solution.coefficients.colwise().sum().cwiseAbs().maxCoeff() < 0.011 * cost);
  return objective;
}

TEST_CASE("The joint solver agrees with a general QP solver, weighted and not, along a path") {
  const std::string name = GENERATE("plain", "weighted");
  Gram gram(matrix_of(reference("joint", "points")).cast<float>(),
            {.gamma = reference("joint", "gamma").all[0]});
  const Eigen::MatrixXd kernel = by_sums(gram.matrix);
  const Integers labels = reference("joint", "labels").integers();
  const Numbers& weights = reference("joint", name + ".weights").all;
  JointSolver solver(gram.matrix, labels, weights);
  for (int i = 0; const double cost : reference("joint", "costs").all) {
    CAPTURE(name, cost);
    const JointSolution solution = solver.solve(cost);
    const double primal = check_joint_optimum(kernel, labels, weights, cost, solution);
    CHECK_THAT(primal / reference("joint", name + ".objectives").all[i], near(1, 5e-3));
    CHECK_THAT(flattened((kernel * solution.coefficients).transpose()),
               all_near(reference("joint", name + ".functions").row(i++), 0.02));
  }
}

TEST_CASE("The joint solver meets its optimality conditions on overlapping classes, at any cost") {
  const Dataset dataset = clouds({70, 40, 20, 10}, 4, 1.5, 1);
  const Kernel kernel = GENERATE(Kernel{.gamma = 0.01}, Kernel{.gamma = 3}, Kernel{.name = "linear"});
  Gram gram(
      encoded_points(fit_encoding(dataset.features, all_indexes(dataset.features.rows), Scaling::kZScore),
                     dataset.features, all_indexes(dataset.features.rows)),
      kernel);
  const Eigen::MatrixXd matrix = by_sums(gram.matrix);
  const Numbers weights{1, 1, 2, 5};
  JointSolver solver(gram.matrix, dataset.labels, weights);
  for (const double cost : {1e-3, 1e-1, 1e1, 1e3}) {
    CAPTURE(kernel.name, kernel.gamma, cost);
    check_joint_optimum(matrix, dataset.labels, weights, cost, solver.solve(cost));
  }
}

TEST_CASE("With two classes, the joint solver is the plain SVM at twice the cost") {
  const Dataset dataset = clouds({40, 15}, 2, 1, 2);
  const Problem problem = problem_of(dataset);
  Gram gram(problem.points, {.gamma = 0.5});
  const JointSolution joint = JointSolver(gram.matrix, dataset.labels, Numbers{1, 1}).solve(1);
  const Eigen::MatrixXd scores =
      (by_sums(gram.matrix) * joint.coefficients).rowwise() + joint.biases.transpose();
  const Solution plain = Solver(gram.matrix, {.targets = problem.signs, .bounds = problem.signs}).solve(2);
  CHECK_THAT(flattened(scores.col(1) - scores.col(0)), all_near(plain.scores, 0.01));
}

}  // namespace
}  // namespace kernel_smote::testing
