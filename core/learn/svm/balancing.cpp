#include "learn/svm/balancing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "indexes.hpp"
#include "learn/svm/feature_space.hpp"
#include "sampling/mapped_rows.hpp"
#include "sampling/mixed_rows.hpp"

namespace kernel_smote {
namespace {

class BalancedSvm final : public SvmMethod {
 public:
  explicit BalancedSvm(Balancing balancing) : balancing_(balancing) {}

  [[nodiscard]] Resampling resample(const Job& job, const Points& points, std::span<const double> signs,
                                    Random random) const override {
    Resampling all = SvmMethod::resample(job, points, signs, random);
    if (balancing_.sampled_share > 0 && !balancing_.in_feature_space) {
      all.mixtures = oversample(job, euclidean_neighbours(points), signs, random);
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
    std::unique_ptr<OversampledRows> oversampled;
    if (space.map()) {
      oversampled = std::make_unique<MappedRows>(*problem.gram, *space.map(), mixtures);
    } else {
      oversampled = std::make_unique<MixedRows>(*problem.gram, mixtures);
    }
    std::vector fits = fit_rows(problem, *oversampled, path);
    for (BinaryFit& fit : fits) {
      fit.coefficients = oversampled->fold(fit.coefficients);
      fit.dimensions = space.map() ? length(space.map()->eigenvalues) : 0;
    }
    return fits;
  }

  [[nodiscard]] double effective_rows(ContestSize size) const override {
    const double synthetic = balancing_.sampled_share * (size.majority - size.minority);
    // Synthetic rows are cheaper than real ones, and the map costs about as much as a path.
    return (size.minority + size.majority + 0.6 * synthetic) * (balancing_.in_feature_space ? 1.2 : 1) *
           (balancing_.weighted ? 1.1 : 1);
  }

 private:
  [[nodiscard]] std::vector<Mixture> oversample(const Job& job, const NeighbourSearch& nearest,
                                                std::span<const double> signs, Random random) const {
    Sample sample = smote(nearest, signs, smote_options(balancing_, *job.settings, signs), random);
    ++job.counts->samplings;
    if (sample.no_danger) ++job.counts->no_danger_samplings;
    if (sample.few_neighbours) ++job.counts->few_neighbour_samplings;
    return std::move(sample.mixtures);
  }

  [[nodiscard]] std::vector<BinaryFit> fit_rows(const SvmProblem& problem, KernelRows& kernel,
                                                std::span<const Cell> path) const {
    const auto majority = static_cast<double>(std::ranges::count(problem.signs, -1.0));
    const double weight = balancing_.weighted ? majority / (kernel.size() - majority) : 1;
    std::vector<BinaryFit> fits;
    for (Solution& solution :
         solve_path(kernel, classifier_problem(problem.signs, kernel.size(), weight), path)) {
      fits.push_back(binary_fit(problem, std::move(solution)));
    }
    return fits;
  }

  Balancing balancing_;
};

}  // namespace

std::shared_ptr<const SvmMethod> balanced_svm(Balancing balancing) {
  return std::make_shared<BalancedSvm>(balancing);
}

SmoteOptions smote_options(Balancing balancing, const Settings& settings, std::span<const double> signs) {
  const auto minority = static_cast<double>(std::ranges::count(signs, 1.0));
  const double missing = settings.balance * (length(signs) - minority) - minority;
  return {.count = static_cast<int>(std::lround(balancing.sampled_share * missing)),
          .borderline = balancing.borderline,
          .neighbours = settings.neighbours,
          .danger_neighbours = settings.danger_neighbours};
}

}  // namespace kernel_smote
