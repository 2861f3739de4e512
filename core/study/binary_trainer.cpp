#include "study/binary_trainer.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "kernel/empirical_map.hpp"
#include "sampling/mapped_rows.hpp"
#include "sampling/mixed_rows.hpp"
#include "study/svm_variants.hpp"

namespace kernel_smote {
namespace {

// `auto` looks for the relevant dimension among this many.
constexpr int kMostAutoDimensions = 40;

double count_minority(std::span<const double> signs) {
  return static_cast<double>(std::ranges::count(signs, 1.0));
}

bool oversamples(const Method& method) {
  return method.sampler == Sampler::kSmote || method.sampler == Sampler::kBorderlineSmote;
}

// The positions of all minority rows, and of `majority` others at random.
std::vector<int> undersample(std::span<const double> signs, double majority, Random random) {
  std::vector kept = all_indexes(length(signs));
  random.shuffle(kept);
  std::erase_if(kept, [&](int row) { return signs[row] < 0 && majority-- < 1; });
  std::ranges::sort(kept);
  return kept;
}

}  // namespace

SmoteOptions smote_options(const Method& method, const Settings& settings, std::span<const double> signs) {
  const double minority = count_minority(signs);
  const double missing = settings.balance * (length(signs) - minority) - minority;
  return {.count = static_cast<int>(std::lround(method.sampled_share * missing)),
          .borderline = method.sampler == Sampler::kBorderlineSmote,
          .neighbours = settings.neighbours,
          .danger_neighbours = settings.danger_neighbours};
}

BinaryTrainer::BinaryTrainer(const Job& job, const Method& method, const Points& pool, std::vector<int> rows,
                             std::vector<double> signs, Random random, MemoryAllowance& allowance)
    : job_(job),
      method_(&method),
      rows_(std::move(rows)),
      signs_(std::move(signs)),
      random_(random),
      points_(sample_points(pool)),
      pairs_(*job.family, points_, points_, allowance) {}

Points BinaryTrainer::sample_points(const Points& pool) {
  const bool minority_only = method_->sampler == Sampler::kMinorityOnly;
  if (minority_only || method_->sampler == Sampler::kUndersample) {
    const double majority = minority_only ? 0 : std::round(count_minority(signs_) / job_.settings->balance);
    const std::vector kept = undersample(signs_, majority, random_);
    rows_ = pick(rows_, kept);
    signs_ = pick(signs_, kept);
  }
  Points points = pick_points(pool, rows_);
  if (oversamples(*method_) && method_->space == Space::kInput) {
    for (const auto& [from, to, step] : oversample(euclidean_neighbours(points))) {
      mixtures_.push_back({.from = rows_[from], .to = rows_[to], .step = step});
    }
    append(points, synthetic_points(pool));
  }
  return points;
}

std::vector<Mixture> BinaryTrainer::oversample(const NeighbourSearch& nearest) {
  Sample sample = smote(nearest, signs_, smote_options(*method_, *job_.settings, signs_), random_);
  ++job_.counts->samplings;
  if (sample.no_danger) ++job_.counts->no_danger_samplings;
  if (sample.few_neighbours) ++job_.counts->few_neighbour_samplings;
  return std::move(sample.mixtures);
}

// Rows past the real ones are synthetic, and so of the minority.
DualProblem BinaryTrainer::dual_problem(int rows) const {
  DualProblem problem{.targets = signs_, .bounds = {}};
  problem.targets.resize(rows, 1);
  const double minority = count_minority(problem.targets);
  const double weight = method_->weighted ? (rows - minority) / minority : 1;
  for (const double target : problem.targets) problem.bounds.push_back(target > 0 ? weight : -1);
  return problem;
}

std::vector<BinaryFit> BinaryTrainer::fit(const Kernel& kernel, std::span<const double> costs,
                                          double cache_bytes) {
  GramMatrix gram(pairs_, kernel, cache_bytes);
  if (costs.size() == 1 && method_->space == Space::kInput) gram.expect_one_fit();
  if (method_->space == Space::kFeature && smote_options(*method_, *job_.settings, signs_).count > 0) {
    return fit_in_feature_space(gram, costs);
  }
  return fit_path(gram, costs);
}

std::vector<BinaryFit> BinaryTrainer::fit_in_feature_space(GramMatrix& gram, std::span<const double> costs) {
  const Settings& settings = *job_.settings;
  std::unique_ptr<OversampledRows> oversampled;
  int dimensions = 0;
  if (settings.dimension_rule == "full") {
    oversampled = std::make_unique<MixedRows>(gram, oversample(kernel_neighbours(gram)));
  } else {
    const bool automatic = settings.dimension_rule == "auto";
    EmpiricalMap map = fit_empirical_map(gram, automatic ? kMostAutoDimensions : settings.dimensions);
    if (automatic) keep_relevant_dimensions(map, signs_);
    dimensions = length(map.eigenvalues);
    const Points images = image_points(map.images);
    oversampled = std::make_unique<MappedRows>(gram, map, oversample(euclidean_neighbours(images)));
  }
  std::vector fits = fit_path(*oversampled, costs);
  for (BinaryFit& fit : fits) {
    fit.coefficients = oversampled->fold(fit.coefficients);
    fit.dimensions = dimensions;
  }
  return fits;
}

std::vector<BinaryFit> BinaryTrainer::fit_path(KernelRows& kernel, std::span<const double> costs) {
  Solver solver(kernel, dual_problem(kernel.size()));
  std::vector<BinaryFit> fits;
  for (const double cost : costs) {
    int real_rows = length(rows_);
    Solution solution =
        method_->sampler == Sampler::kMinorityOnly ? fit_one_class(kernel, cost) : solver.solve(cost);
    if (method_->sampler == Sampler::kGranules) real_rows = refit_on_granules(kernel, signs_, cost, solution);
    if (method_->after_fit == AfterFit::kScaleMinority) scale_minority(kernel, signs_, solution);
    fits.push_back(finish(std::move(solution), real_rows));
  }
  return fits;
}

BinaryFit BinaryTrainer::finish(Solution solution, int real_rows) const {
  ++job_.counts->fits;
  if (solution.capped) ++job_.counts->capped_fits;
  const std::vector<double>& multipliers = solution.multipliers;
  BinaryFit fit;
  fit.real_rows = real_rows;
  fit.synthetic_rows = length(multipliers) - length(rows_);
  fit.support_vectors = length(multipliers) - static_cast<int>(std::ranges::count(multipliers, 0.0));
  fit.support_rows = indexes_where(length(rows_), [&](int row) { return multipliers[row] != 0; });
  fit.coefficients = std::move(solution.multipliers);
  fit.bias = solution.bias;
  fit.inseparable = solution.inseparable;
  return fit;
}

}  // namespace kernel_smote
