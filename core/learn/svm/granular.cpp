#include "learn/svm/granular.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "indexes.hpp"
#include "learn/svm/kernel_learner.hpp"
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

class Granular final : public SvmMethod {
 public:
  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    std::vector<BinaryFit> fits;
    for (Solution& solution : solve_plain(problem, path)) {
      const int rows = refit_on_granules(*problem.gram, problem.signs, path[fits.size()]["c"], solution);
      fits.emplace_back(binary_fit(problem, std::move(solution))).real_rows = rows;
    }
    return fits;
  }

  [[nodiscard]] double effective_rows(ContestSize size) const override {
    return 1.8 * SvmMethod::effective_rows(size);
  }
};

}  // namespace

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

Method gsvm_method() {
  return {.name = "gsvm",
          .title = "Granular SVM",
          .description =
              "Peels off layers of the common class's support vectors, and trains on the best of them.",
          .group = "sampling",
          .references =
              {"Tang Y, Zhang YQ, Chawla NV, Krasser S (2009). SVMs modeling for highly imbalanced "
               "classification. IEEE Transactions on Systems, Man, and Cybernetics, Part B 39(1), 281–288."},
          .complexity = 9,
          .learner = svm_learner(std::make_shared<Granular>())};
}

}  // namespace kernel_smote
