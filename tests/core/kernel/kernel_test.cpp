#include "kernel/kernel.hpp"

#include "indexes.hpp"
#include "simd.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

// The parameters of tests/reference/machine_values.py.
Kernel reference_kernel(const std::string& name) {
  return {.name = name, .gamma = 0.1, .degree = 2, .coef0 = name == "sigmoid" ? -1.0 : 1.0};
}

// A learnt kernel has no counterpart there.
std::vector<std::string> fixed_kernels() {
  std::vector names = kernel_names();
  std::erase_if(names, [](const std::string& name) { return kernel_family(name).learnt; });
  return names;
}

TEST_CASE("Every kernel agrees with scikit-learn or NumPy") {
  const std::string name = GENERATE(from_range(fixed_kernels()));
  CAPTURE(name);
  Gram gram(matrix_of(reference("machines", name + ".rows")).cast<float>(), reference_kernel(name));
  const Eigen::MatrixXd expected = matrix_of(reference("machines", name + ".gram"));
  CHECK(largest_difference(by_rows(gram.matrix), expected) < 1e-6 * expected.cwiseAbs().maxCoeff());
}

TEST_CASE("An SVM with every kernel scores raw rows as scikit-learn's pipeline does") {
  const std::string name = GENERATE(from_range(fixed_kernels()));
  CAPTURE(name);
  Settings settings = one_cell(1, 0.1);
  settings.coef0 = {reference_kernel(name).coef0};
  const FoldResult result =
      Study(reference_dataset("two"), settings).evaluate({.method = "svc", .kernel = name});
  CHECK_THAT(result.scores, all_near(reference("machines", name + ".scores").all, 0.01));
}

TEST_CASE("A Gram matrix is exactly symmetric, holds its own diagonal, and does not depend on its cache") {
  const Kernel kernel = reference_kernel(GENERATE(from_range(kernel_names())));
  CAPTURE(kernel.name);
  const Points points = problem_of(clouds({30, 7}, 5, 1, 0)).points;
  Gram roomy(points, kernel);
  Gram cramped(points, kernel, 0);
  const Eigen::MatrixXd values = by_rows(roomy.matrix);
  CHECK(largest_difference(values, values.transpose()) == 0);
  CHECK(std::ranges::equal(roomy.matrix.diagonal(), values.diagonal()));
  CHECK(largest_difference(by_rows(cramped.matrix), values) == 0);
  CHECK(largest_difference(by_sums(cramped.matrix), values) == 0);
}

TEST_CASE("A few columns of a large Gram matrix are exactly those of its full rows") {
  const Kernel kernel = reference_kernel(GENERATE(from_range(kernel_names())));
  CAPTURE(kernel.name);
  Gram gram(problem_of(clouds({2000, 500}, 3, 1, 0)).points, kernel);
  const Integers columns = indexes_where(2500, [](int column) { return column % 107 == 0; });
  gram.matrix.select(columns);
  for (const int row : {0, 1, 2499}) {
    std::vector<float> selected(simd::padded(length(columns)));
    gram.matrix.selected_row(row, selected.data());
    selected.resize(columns.size());
    const float* full = gram.matrix.full_row(row);
    CHECK(selected == pick(std::vector(full, full + 2500), columns));
  }
}

TEST_CASE("The Gaussian kernel is accurate over the whole grid, and has no subnormal values") {
  const double gamma = GENERATE(from_range(kDefaultGrid));
  CAPTURE(gamma);
  Gram gram(reference_training().points, {.gamma = gamma});
  const Eigen::MatrixXd values = by_rows(gram.matrix);
  CHECK(largest_difference(values, gaussian_between(gram.points, gram.points, gamma)) < 4e-7);
  CHECK((values.array() == 0 || values.array() > 1e-16).all());
}

TEST_CASE("Unknown and overflowing kernels are refused") {
  CHECK(error_code([] { kernel_family("cosine"); }) == "bad-settings");
  const Kernel steep{.name = "polynomial", .gamma = 1e3, .degree = 20};
  CHECK(error_code([&] { return Gram(on_a_line({1, 2}), steep).matrix.size(); }) == "kernel-overflow");
}

}  // namespace
}  // namespace kernel_smote::testing
