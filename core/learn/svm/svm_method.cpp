#include "learn/svm/svm_method.hpp"

#include <algorithm>
#include <utility>

#include "indexes.hpp"
#include "learn/svm/low_rank.hpp"
#include "search/grid.hpp"

namespace kernel_smote {

std::vector<Axis> SvmMethod::axes(const Settings& settings) const {
  return {{.name = "c", .symbol = "C", .values = axis_values(settings.c), .open_ended = true}};
}

Resampling SvmMethod::resample(const Job& /*job*/, const Points& /*points*/, std::span<const double> signs,
                               Random /*random*/) const {
  return {.kept = all_indexes(length(signs))};
}

std::vector<BinaryFit> SvmMethod::fit(const SvmProblem& problem, std::span<const Cell> path) const {
  std::vector<BinaryFit> fits;
  for (Solution& solution : solve_plain(problem, path)) {
    fits.push_back(binary_fit(problem, std::move(solution)));
  }
  return fits;
}

std::vector<BinaryFit> SvmMethod::fit_low_rank(const LowRankProblem& problem,
                                               std::span<const Cell> path) const {
  return solve_low_rank(problem, *problem.features, {}, path);
}

double SvmMethod::effective_rows(ContestSize size) const { return size.minority + size.majority; }

DualProblem classifier_problem(std::span<const double> signs, int rows, double minority_weight) {
  DualProblem problem{.targets = {signs.begin(), signs.end()}, .bounds = {}};
  problem.targets.resize(rows, 1);
  for (const double target : problem.targets) problem.bounds.push_back(target > 0 ? minority_weight : -1);
  return problem;
}

std::vector<Solution> solve_path(KernelRows& kernel, DualProblem problem, std::span<const Cell> path) {
  if (path.size() == 1) kernel.expect_one_fit();
  Solver solver(kernel, std::move(problem));
  std::vector<Solution> solutions;
  for (const Cell& cell : path) solutions.push_back(solver.solve(cell["c"]));
  return solutions;
}

std::vector<Solution> solve_plain(const SvmProblem& problem, std::span<const Cell> path) {
  return solve_path(*problem.gram, classifier_problem(problem.signs, length(problem.signs)), path);
}

BinaryFit binary_fit(const SvmProblem& problem, Solution solution) {
  ++problem.job.counts->fits;
  if (solution.capped) ++problem.job.counts->capped_fits;
  const std::vector<double>& multipliers = solution.multipliers;
  BinaryFit fit;
  fit.real_rows = problem.real_rows;
  fit.synthetic_rows = length(multipliers) - problem.real_rows;
  fit.support_vectors = length(multipliers) - static_cast<int>(std::ranges::count(multipliers, 0.0));
  fit.support_rows = indexes_where(problem.real_rows, [&](int row) { return multipliers[row] != 0; });
  fit.coefficients = std::move(solution.multipliers);
  fit.bias = solution.bias;
  fit.scores = std::move(solution.scores);
  fit.inseparable = solution.inseparable;
  return fit;
}

}  // namespace kernel_smote
