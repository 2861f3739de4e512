#include "learn/svm/all_classes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "learn/svm/balancing.hpp"
#include "learn/svm/feature_space.hpp"
#include "solve/joint/joint_solver.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

std::vector<int> class_sizes(std::span<const int> labels) {
  return tally(labels, std::ranges::max(labels) + 1);
}

std::vector<double> class_weights(Balancing balancing, std::span<const int> labels) {
  const std::vector sizes = class_sizes(labels);
  std::vector<double> weights;
  weights.reserve(sizes.size());
  for (const int size : sizes)
    weights.push_back(balancing.weighted ? static_cast<double>(std::ranges::max(sizes)) / size : 1);
  return weights;
}

// One class's function. `oversampled` has the rows that were solved on, if they were sampled in feature
// space.
BinaryFit class_fit(const JointSolution& solution, int label, const OversampledRows* oversampled) {
  BinaryFit fit;
  const auto coefficients = solution.coefficients.col(label);
  fit.coefficients.assign(coefficients.begin(), coefficients.end());
  if (oversampled != nullptr) fit.coefficients = oversampled->fold(fit.coefficients);
  fit.bias = solution.biases[label];
  fit.inseparable = solution.inseparable;
  return fit;
}

}  // namespace

std::vector<Mixture> oversample_classes(const Job& job, Balancing balancing, const NeighbourSearch& nearest,
                                        std::span<const int> labels, Random random) {
  const std::vector sizes = class_sizes(labels);
  const int largest = std::ranges::max(sizes);
  std::vector<Mixture> mixtures;
  for (int label = 0; label < length(sizes); ++label) {
    const SmoteOptions options = smote_options(
        balancing, *job.settings, ContestSize{.minority = 1.0 * sizes[label], .majority = 1.0 * largest});
    if (sizes[label] == largest || options.count <= 0) continue;
    std::ranges::copy(counted_smote(job, nearest, signs_for(labels, label), options, random.stream(label)),
                      std::back_inserter(mixtures));
  }
  return mixtures;
}

Resampling resample_classes(const Job& job, Balancing balancing, const Points& points,
                            std::span<const int> labels, Random random) {
  const std::vector rows = all_indexes(length(labels));
  if (balancing.in_feature_space) return {.kept = rows};
  if (!balancing.undersampled) {
    return {.kept = rows,
            .mixtures = oversample_classes(job, balancing, euclidean_neighbours(points), labels, random)};
  }
  std::vector quotas = class_sizes(labels);
  const int smallest = std::ranges::min(quotas);
  const double most = std::max(1.0, std::round(smallest / job.settings->balance));
  for (int& quota : quotas)
    quota = quota == smallest ? quota : static_cast<int>(std::min<double>(quota, most));
  return {.kept =
              draw_rows({.rows = rows, .labels = {labels.begin(), labels.end()}, .classes = length(quotas)},
                        {}, quotas, random)};
}

std::vector<BinaryFit> fit_jointly(const SvmProblem& problem, Balancing balancing, std::vector<int> labels,
                                   std::span<const Cell> path) {
  const Job& job = problem.job;
  std::unique_ptr<OversampledRows> oversampled;
  std::optional<FeatureSpace> space;
  std::vector<Mixture> mixtures;
  if (balancing.in_feature_space) {
    space.emplace(*problem.gram, signs_for(labels, rarest_class(labels)), *job.settings);
    mixtures = oversample_classes(job, balancing, space->neighbours(), labels, problem.random);
    for (const Mixture& mixture : mixtures) labels.push_back(labels[mixture.from]);
    if (!mixtures.empty()) oversampled = space->with(mixtures);
  }
  JointSolver solver(oversampled ? *oversampled : static_cast<KernelRows&>(*problem.gram), labels,
                     class_weights(balancing, labels));
  std::vector<BinaryFit> fits;
  for (const Cell& cell : path) {
    const JointSolution solution = solver.solve(cell["c"]);
    ++job.counts->fits;
    if (solution.capped) ++job.counts->capped_fits;
    const auto supports = [&](int row) { return !solution.coefficients.row(row).isZero(0); };
    BinaryFit& first = fits.emplace_back(class_fit(solution, 0, oversampled.get()));
    first.real_rows = problem.real_rows;
    first.synthetic_rows = length(labels) - problem.real_rows;
    first.support_vectors = length(indexes_where(length(labels), supports));
    first.support_rows = indexes_where(problem.real_rows, supports);
    first.dimensions = space && space->map() ? length(space->map()->eigenvalues) : 0;
    for (int label = 1; label < length(solution.biases); ++label)
      fits.push_back(class_fit(solution, label, oversampled.get()));
  }
  return fits;
}

}  // namespace kernel_smote
