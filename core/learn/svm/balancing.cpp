#include "learn/svm/balancing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "indexes.hpp"
#include "learn/svm/feature_space.hpp"
#include "learn/svm/low_rank.hpp"
#include "sampling/mapped_rows.hpp"
#include "sampling/nearby.hpp"
#include "solve/low_rank/leading_space.hpp"

namespace kernel_smote {
namespace {

// In a low-rank fit, more synthetic rows than this for each rare one would only crowd the same few segments.
// Those that are made stand for the rest.
constexpr int kSyntheticRowsPerRareRow = 4;

class BalancedSvm final : public SvmMethod {
 public:
  explicit BalancedSvm(Balancing balancing) : balancing_(balancing) {}

  [[nodiscard]] Resampling resample(const Job& job, const Points& points, std::span<const double> signs,
                                    Random random) const override {
    Resampling all = SvmMethod::resample(job, points, signs, random);
    if (balancing_.sampled_share > 0 && !balancing_.in_feature_space) {
      all.mixtures = has_low_rank(*job.settings) && needs_low_rank(job, length(signs))
                         ? oversample_large(job, points, signs, random)
                         : oversample(job, euclidean_neighbours(points), signs, random);
    }
    return all;
  }

  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    const Settings& settings = *problem.job.settings;
    if (!balancing_.in_feature_space || smote_options(balancing_, settings, problem.signs).count <= 0) {
      return fit_rows(problem, *problem.gram, path);
    }
    const FeatureSpace space(*problem.gram, problem.signs, settings);
    const std::vector mixtures = oversample(problem.job, space.neighbours(), problem.signs, problem.random);
    const std::unique_ptr oversampled = space.with(mixtures);
    std::vector fits = fit_rows(problem, *oversampled, path);
    for (BinaryFit& fit : fits) {
      fit.coefficients = oversampled->fold(fit.coefficients);
      fit.dimensions = space.map() ? length(space.map()->eigenvalues) : 0;
    }
    return fits;
  }

  [[nodiscard]] std::optional<Balancing> balancing() const override { return balancing_; }

  // The whole feature space has no few directions to sample along.
  [[nodiscard]] bool has_low_rank(const Settings& settings) const override {
    return !balancing_.in_feature_space || settings.dimension_rule != "full";
  }

  [[nodiscard]] std::vector<BinaryFit> fit_low_rank(const LowRankProblem& problem,
                                                    std::span<const Cell> path) const override {
    const Settings& settings = *problem.job.settings;
    if (!balancing_.in_feature_space || smote_options(balancing_, settings, problem.signs).count <= 0) {
      return fit_features(problem, *problem.features, path);
    }
    auto [directions, map] =
        leading_space(*problem.features, dimensions_to_find(settings), problem.random.stream(0));
    cut_dimensions(map, problem.signs, settings);
    const std::vector mixtures =
        oversample_large(problem.job, image_points(map.images), problem.signs, problem.random);
    ExtendedRows extended(*problem.features, directions.leftCols(map.images.cols()),
                          mix(map.images, mixtures));
    std::vector fits = fit_features(problem, extended, path);
    for (BinaryFit& fit : fits) fit.dimensions = length(map.eigenvalues);
    return fits;
  }

  [[nodiscard]] double effective_rows(ContestSize size) const override {
    const double synthetic = balancing_.sampled_share * (size.majority - size.minority);
    // Synthetic rows are cheaper than real ones, and the map costs about as much as a path.
    return (size.minority + size.majority + 0.6 * synthetic) * (balancing_.in_feature_space ? 1.2 : 1) *
           (balancing_.weighted ? 1.1 : 1);
  }

 private:
  [[nodiscard]] std::vector<Mixture> oversample_large(const Job& job, const Points& points,
                                                      std::span<const double> signs, Random random) const {
    const auto minority = static_cast<int>(std::ranges::count(signs, 1.0));
    return oversample(job, nearby_neighbours(points), signs, random, kSyntheticRowsPerRareRow * minority);
  }

  [[nodiscard]] std::vector<Mixture> oversample(const Job& job, const NeighbourSearch& nearest,
                                                std::span<const double> signs, Random random,
                                                int most = std::numeric_limits<int>::max()) const {
    SmoteOptions options = smote_options(balancing_, *job.settings, signs);
    options.count = std::min(options.count, most);
    return counted_smote(job, nearest, signs, options, random);
  }

  [[nodiscard]] std::vector<BinaryFit> fit_rows(const SvmProblem& problem, KernelRows& kernel,
                                                std::span<const Cell> path) const {
    const double weight = minority_weight(problem.signs, kernel.size());
    std::vector<BinaryFit> fits;
    for (Solution& solution :
         solve_path(kernel, classifier_problem(problem.signs, kernel.size(), weight), path)) {
      fits.push_back(binary_fit(problem, std::move(solution)));
    }
    return fits;
  }

  [[nodiscard]] std::vector<BinaryFit> fit_features(const LowRankProblem& problem, FeatureRows& features,
                                                    std::span<const Cell> path) const {
    const std::span signs = problem.signs.first(problem.real_rows);
    const int wanted = std::max(0, smote_options(balancing_, *problem.job.settings, signs).count);
    const double weight = minority_weight(signs, problem.real_rows + wanted);
    std::vector<double> weights;
    for (const double sign : signs) weights.push_back(sign > 0 ? weight : 1);
    weights.resize(features.rows(), weight * wanted / std::max(1, features.rows() - problem.real_rows));
    return solve_low_rank(problem, features, std::move(weights), path);
  }

  // Among so many rows, of which those past the signs are of the minority.
  [[nodiscard]] double minority_weight(std::span<const double> signs, int rows) const {
    const auto majority = static_cast<double>(std::ranges::count(signs, -1.0));
    return balancing_.weighted ? majority / (rows - majority) : 1;
  }

  Balancing balancing_;
};

}  // namespace

std::shared_ptr<const SvmMethod> balanced_svm(Balancing balancing) {
  return std::make_shared<BalancedSvm>(balancing);
}

SmoteOptions smote_options(Balancing balancing, const Settings& settings, std::span<const double> signs) {
  const auto minority = static_cast<double>(std::ranges::count(signs, 1.0));
  return smote_options(balancing, settings,
                       ContestSize{.minority = minority, .majority = length(signs) - minority});
}

SmoteOptions smote_options(Balancing balancing, const Settings& settings, ContestSize size) {
  const double missing = settings.balance * size.majority - size.minority;
  return {.count = static_cast<int>(std::lround(balancing.sampled_share * missing)),
          .borderline = balancing.borderline,
          .neighbours = settings.neighbours,
          .danger_neighbours = settings.danger_neighbours};
}

std::vector<Mixture> counted_smote(const Job& job, const NeighbourSearch& nearest,
                                   std::span<const double> signs, const SmoteOptions& options,
                                   Random random) {
  Sample sample = smote(nearest, signs, options, random);
  ++job.counts->samplings;
  if (sample.no_danger) ++job.counts->no_danger_samplings;
  if (sample.few_neighbours) ++job.counts->few_neighbour_samplings;
  return std::move(sample.mixtures);
}

}  // namespace kernel_smote
