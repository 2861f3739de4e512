#include "learn/svm/one_class.hpp"

#include "indexes.hpp"
#include "learn/svm/kernel_learner.hpp"
#include "search/grid.hpp"

namespace kernel_smote {
namespace {

class OneClass final : public SvmMethod {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Settings& settings) const override {
    return {{.name = "nu", .symbol = "ν", .values = axis_values(settings.nu), .open_ended = true}};
  }

  [[nodiscard]] Resampling resample(const Job& /*job*/, const Points& /*points*/,
                                    std::span<const double> signs, Random /*random*/) const override {
    return {.kept = indexes_where(length(signs), [&](int row) { return signs[row] > 0; })};
  }

  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    const int rows = problem.gram->size();
    std::vector<BinaryFit> fits;
    for (const Cell& cell : path) {
      Solver solver(
          *problem.gram,
          {.targets = std::vector(rows, 0.0), .bounds = std::vector(rows, 1.0), .total = cell["nu"] * rows});
      fits.push_back(binary_fit(problem, solver.solve(1)));
    }
    return fits;
  }

  [[nodiscard]] double effective_rows(ContestSize size) const override { return size.minority; }
};

}  // namespace

Method oneclass_method() {
  return {
      .name = "oneclass",
      .title = "One-class SVM",
      .description = "Learns the outline of the rare class from its rows alone.",
      .group = "boundaries",
      .references = {"Schölkopf B, Platt JC, Shawe-Taylor J, Smola AJ, Williamson RC (2001). Estimating the "
                     "support of a high-dimensional distribution. Neural Computation 13(7), 1443–1471."},
      .complexity = 5,
      .learner = svm_learner(std::make_shared<OneClass>())};
}

}  // namespace kernel_smote
