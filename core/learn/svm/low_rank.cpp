#include "learn/svm/low_rank.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "indexes.hpp"
#include "solve/primal/primal_solver.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// About where an exact fit takes a second.
constexpr double kMostExactRows = 5000;

constexpr double kLandmarksPerRootOfRows = 4;
constexpr int kLeastLandmarks = 64;
constexpr int kMostLandmarks = 512;
constexpr double kTrialShare = 0.6;
// Further common rows than this for each rare one tell little about the boundary.
constexpr double kTellingRowsPerRareRow = 20;

}  // namespace

bool needs_low_rank(const Job& job, double rows) {
  const Settings& settings = *job.settings;
  const bool has_features =
      job.family->definite && std::ranges::none_of(settings.coef0, [](double r) { return r < 0; });
  const bool hard_margin = std::ranges::any_of(settings.c, [](double c) { return std::isinf(c); });
  return settings.may_approximate() && has_features && !hard_margin &&
         rows > job.sampled_share * kMostExactRows;
}

int landmark_count(const Job& job, ContestSize size) {
  const double telling = std::min(size.minority + size.majority, kTellingRowsPerRareRow * size.minority);
  const double count = std::min<double>(kLandmarksPerRootOfRows * std::sqrt(telling), kMostLandmarks);
  return std::max(kLeastLandmarks,
                  simd::padded(static_cast<int>(job.sampled_share < 1 ? kTrialShare * count : count)));
}

std::vector<int> choose_landmarks(const Job& job, std::span<const double> signs, Random random) {
  LabelledRows rows{.rows = all_indexes(length(signs)), .labels = {}};
  for (const double sign : signs) rows.labels.push_back(sign > 0 ? 1 : 0);
  const std::vector sizes = tally(rows.labels, 2);
  const int count = landmark_count(job, {.minority = 1.0 * sizes[1], .majority = 1.0 * sizes[0]});
  return draw_rows(rows, {}, even_quotas(sizes, count), random);
}

std::vector<BinaryFit> solve_low_rank(const LowRankProblem& problem, FeatureRows& features,
                                      std::vector<double> row_weights, std::span<const Cell> path) {
  PrimalSolver solver(features, {.loss = kSmoothHingeLoss,
                                 .targets = classifier_problem(problem.signs, features.rows()).targets,
                                 .row_weights = std::move(row_weights)});
  std::vector<BinaryFit> fits;
  for (const Cell& cell : path) {
    const PrimalSolution& solution = solver.solve(cell["c"]);
    ++problem.job.counts->fits;
    if (solution.capped) ++problem.job.counts->capped_fits;
    BinaryFit& fit = fits.emplace_back();
    fit.real_rows = problem.real_rows;
    fit.synthetic_rows = features.rows() - problem.real_rows;
    fit.support_vectors = fit.landmarks = length(problem.landmarks);
    fit.bias = solution.bias;
    fit.scores.assign(solution.scores.begin(), solution.scores.end());
    fit.coefficients.resize(problem.signs.size());
    const Eigen::VectorXd coefficients = problem.features->landmarks().coefficients(solution.weights);
    for (int k = 0; const int row : problem.landmarks) fit.coefficients[row] = coefficients[k++];
  }
  return fits;
}

}  // namespace kernel_smote
