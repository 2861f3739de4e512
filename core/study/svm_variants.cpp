#include "study/svm_variants.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "indexes.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostGranules = 5;

// An SVM of the whole minority against some majority rows.
Solution fit_against(KernelRows& kernel, std::span<const double> signs, std::span<const int> majority,
                     double cost) {
  DualProblem problem{.targets = {signs.begin(), signs.end()}, .bounds = {}};
  for (const double sign : signs) problem.bounds.push_back(std::max(sign, 0.0));
  for (const int row : majority) problem.bounds[row] = -1;
  return Solver(kernel, std::move(problem)).solve(cost);
}

std::vector<int> majority_support(const Solution& solution) {
  return indexes_where(length(solution.multipliers), [&](int row) { return solution.multipliers[row] < 0; });
}

}  // namespace

Solution fit_one_class(KernelRows& kernel, double nu) {
  const int rows = kernel.size();
  return Solver(kernel,
                {.targets = std::vector(rows, 0.0), .bounds = std::vector(rows, 1.0), .total = nu * rows})
      .solve(1);
}

void scale_minority(KernelRows& kernel, std::span<const double> signs, Solution& solution) {
  const std::vector minority =
      indexes_where(length(signs), [&](int row) { return solution.multipliers[row] > 0; });
  std::vector<double> minority_part(signs.size());
  kernel.add_rows(minority, pick(solution.multipliers, minority), minority_part);
  const double z = 1 + best_gm_step(solution.scores, minority_part, signs, -1);
  for (const int row : minority) solution.multipliers[row] *= z;
  for (int row = 0; row < length(signs); ++row) solution.scores[row] += (z - 1) * minority_part[row];
}

int refit_on_granules(KernelRows& kernel, std::span<const double> signs, double cost, Solution& solution) {
  std::vector remaining = indexes_where(length(signs), [&](int row) { return signs[row] < 0; });
  const int minority = length(signs) - length(remaining);
  // The first granule alone gives the plain SVM again.
  std::vector granule = majority_support(solution);
  std::vector kept = granule;
  double best = gm_of_scores(solution.scores, signs);
  const auto improves = [&](std::vector<int> majority) {
    Solution candidate = fit_against(kernel, signs, majority, cost);
    const double gm = gm_of_scores(candidate.scores, signs);
    if (gm <= best) return false;
    best = gm;
    solution = std::move(candidate);
    kept = std::move(majority);
    return true;
  };
  for (int round = 1; round < kMostGranules && best < 1 && !solution.inseparable; ++round) {
    std::erase_if(remaining, [&](int row) { return std::ranges::binary_search(granule, row); });
    if (remaining.empty()) break;
    const Solution peeled = fit_against(kernel, signs, remaining, cost);
    granule = majority_support(peeled);
    std::vector combined = kept;
    combined.insert(combined.end(), granule.begin(), granule.end());
    if (granule.empty() || !(improves(granule) || improves(combined))) break;
  }
  return minority + length(kept);
}

}  // namespace kernel_smote
