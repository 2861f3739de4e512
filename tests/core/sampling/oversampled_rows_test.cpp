#include <Eigen/Eigenvalues>

#include "learn/svm/balancing.hpp"
#include "sampling/mapped_rows.hpp"
#include "sampling/mixed_rows.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

constexpr int kSyntheticRows = 24;  // Balances the reference sample.

// The steps of Borderline Kernel SMOTE, with the two blocks of K* that hold synthetic rows written out.
struct KernelSmote {
  KernelSmote(const Problem& problem, double gamma)
      : gram(problem.points, {.gamma = gamma}),
        map(fit_empirical_map(gram.matrix, 10)),
        images(image_points(map.images)),
        sample(smote(euclidean_neighbours(images), problem.signs, {.count = kSyntheticRows}, Random(0))),
        synthetic(mix(map.images, sample.mixtures)),
        rows(gram.matrix, map, sample.mixtures) {}

  // [ k(x), Φ(x) Sᵀ ]
  [[nodiscard]] Eigen::MatrixXd extend(const Eigen::MatrixXd& kernel_rows) const {
    Eigen::MatrixXd extended(kernel_rows.rows(), rows.size());
    extended << kernel_rows, kernel_rows * map.projection * synthetic.transpose();
    return extended;
  }

  Gram gram;
  EmpiricalMap map;
  Points images;
  Sample sample;
  Eigen::MatrixXd synthetic;
  MappedRows rows;
};

void check_rows(KernelRows& rows, const Eigen::MatrixXd& expected, double margin) {
  const Eigen::MatrixXd values = by_rows(rows);
  CHECK(largest_difference(values, expected) < margin);
  CHECK(largest_difference(by_sums(rows), expected) < margin);
  CHECK(std::ranges::equal(rows.diagonal(), values.diagonal()));
  CHECK(Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(values, Eigen::EigenvaluesOnly).eigenvalues()[0] >
        -1e-5);
}

TEST_CASE("K* has the paper's blocks and is positive semidefinite at every gamma, duplicate rows included") {
  const double gamma = GENERATE(from_range(kDefaultGrid));
  const int duplicates = GENERATE(0, 25);
  CAPTURE(gamma, duplicates);
  Problem problem = reference_training();
  problem.points.bottomRows(duplicates) = problem.points.topRows(duplicates).eval();
  KernelSmote bks(problem, gamma);
  const Eigen::MatrixXd real = bks.extend(gaussian_between(problem.points, problem.points, gamma));
  Eigen::MatrixXd expected(bks.rows.size(), bks.rows.size());
  expected << real, real.rightCols(kSyntheticRows).transpose(), bks.synthetic * bks.synthetic.transpose();
  check_rows(bks.rows, expected, 1e-5);
}

TEST_CASE("Exact mixtures under the linear kernel are the mixed points themselves") {
  Gram gram(reference_training().points, {.name = "linear"});
  const std::vector<Mixture> mixtures{{0, 1, 0.25}, {5, 3, 0.9}, {7, 7, 0.5}};
  Points all = gram.points;
  append(all, mix(gram.points, mixtures));
  MixedRows rows(gram.matrix, mixtures);
  check_rows(rows, (all * all.transpose()).cast<double>(), 1e-5);
}

TEST_CASE("A BKS model over the real rows alone scores as the explicit K* test rows do") {
  const double gamma = GENERATE(from_range(kDefaultGrid));
  const double cost = GENERATE(0.1, 1e3);
  CAPTURE(gamma, cost);
  const Problem problem = reference_training();
  const Eigen::MatrixXd test_rows = gaussian_between(reference_test(), problem.points, gamma);

  KernelSmote bks(problem, gamma);
  Numbers signs = problem.signs;
  signs.resize(bks.rows.size(), 1);
  const Solution solution = Solver(bks.rows, {.targets = signs, .bounds = signs}).solve(cost);
  const Eigen::VectorXd expected =
      (bks.extend(test_rows) * vector_of(solution.multipliers)).array() + solution.bias;

  const Settings settings;
  Counts counts;
  const Job job{
      .dataset = nullptr, .settings = &settings, .family = nullptr, .scaling = {}, .counts = &counts};
  const SvmProblem whole{.job = job,
                         .gram = &bks.gram.matrix,
                         .signs = problem.signs,
                         .real_rows = length(problem.signs),
                         .random = Random(0)};
  const Cell cell{.parameters = {{.name = "c", .value = cost}}};
  const BinaryFit fit = balanced_svm(kBorderlineKernelSmote)->fit(whole, {&cell, 1}).front();
  REQUIRE(fit.coefficients.size() == problem.signs.size());
  CHECK(largest_difference((test_rows * vector_of(fit.coefficients)).array() + fit.bias, expected) < 1e-8);
}

}  // namespace
}  // namespace kernel_smote::testing
