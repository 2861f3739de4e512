#include "learn/variants/weighted_fits.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "indexes.hpp"
#include "learn/svm/kernel_learner.hpp"
#include "learn/svm/low_rank.hpp"

namespace kernel_smote {
namespace {

WeightedFits low_rank_fits(const LowRankProblem& problem) {
  const auto fit = [problem](const std::vector<double>& weights, std::span<const Cell> path) {
    return solve_low_rank(problem, *problem.features, weights, path);
  };
  const auto distances = [features = problem.features](std::span<const int> rows) {
    Eigen::VectorXd shares = Eigen::VectorXd::Zero(features->rows());
    for (const int row : rows) shares[row] = 1.0 / length(rows);
    const Eigen::VectorXf centre = features->transposed_times(shares).cast<float>();
    std::vector<double> squares;
    features->for_blocks(
        all_indexes(features->rows()), [&](auto /*some*/, std::span<const float* const> points) {
          for (const float* point : points)
            squares.push_back((Eigen::VectorXf::Map(point, centre.size()) - centre).squaredNorm());
        });
    return squares;
  };
  return {.settings = problem.job.settings,
          .signs = problem.signs,
          .random = problem.random,
          .fit = fit,
          .distances_from_centre = distances};
}

class VariantSvm final : public SvmMethod {
 public:
  explicit VariantSvm(Variant variant) : variant_(std::move(variant)) {}

  [[nodiscard]] std::vector<Axis> axes(const Settings& settings) const override {
    std::vector axes = SvmMethod::axes(settings);
    std::ranges::copy(variant_.axes, std::back_inserter(axes));
    return axes;
  }

  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    return variant_.fit(exact_fits(problem), path);
  }

  [[nodiscard]] bool has_low_rank(const Settings& /*settings*/) const override { return true; }

  [[nodiscard]] std::vector<BinaryFit> fit_low_rank(const LowRankProblem& problem,
                                                    std::span<const Cell> path) const override {
    return variant_.fit(low_rank_fits(problem), path);
  }

  // An exact fit's time grows about with the square of its rows.
  [[nodiscard]] double effective_rows(ContestSize size) const override {
    return std::sqrt(variant_.paths) * SvmMethod::effective_rows(size);
  }

 private:
  Variant variant_;
};

}  // namespace

std::vector<int> WeightedFits::rows_of(double sign) const {
  return indexes_where(length(signs), [&](int row) { return signs[row] == sign; });
}

WeightedFits exact_fits(const SvmProblem& problem) {
  const auto fit = [problem](const std::vector<double>& weights, std::span<const Cell> path) {
    DualProblem dual = classifier_problem(problem.signs, length(problem.signs));
    std::ranges::transform(dual.bounds, weights, dual.bounds.begin(), std::multiplies());
    std::vector<BinaryFit> fits;
    for (Solution& solution : solve_path(*problem.gram, std::move(dual), path)) {
      fits.push_back(binary_fit(problem, std::move(solution)));
    }
    return fits;
  };
  const auto distances = [gram = problem.gram](std::span<const int> rows) {
    std::vector<double> means(gram->size());
    gram->add_rows(rows, std::vector(rows.size(), 1.0 / length(rows)), means);
    double centre = 0;
    for (const int row : rows) centre += means[row] / length(rows);
    std::ranges::transform(gram->diagonal(), means, means.begin(),
                           [=](double own, double mean) { return std::max(0.0, own - 2 * mean + centre); });
    return means;
  };
  return {.settings = problem.job.settings,
          .signs = problem.signs,
          .random = problem.random,
          .fit = fit,
          .distances_from_centre = distances};
}

std::shared_ptr<const Learner> variant_learner(Variant variant) {
  return svm_learner(std::make_shared<VariantSvm>(std::move(variant)));
}

BinaryFit mixture_of(std::span<const BinaryFit> fits, std::span<const double> shares) {
  BinaryFit sum = fits.front();
  const auto mixed = [&](std::vector<double> BinaryFit::* list) {
    std::vector<double> numbers((sum.*list).size());
    for (int i = 0; i < length(fits); ++i) {
      std::ranges::transform(numbers, fits[i].*list, numbers.begin(),
                             [&](double so_far, double more) { return so_far + shares[i] * more; });
    }
    return numbers;
  };
  sum.coefficients = mixed(&BinaryFit::coefficients);
  sum.scores = mixed(&BinaryFit::scores);
  sum.bias = 0;
  for (int i = 0; i < length(fits); ++i) {
    sum.bias += shares[i] * fits[i].bias;
    sum.inseparable |= fits[i].inseparable;
  }
  if (sum.landmarks > 0) return sum;
  sum.support_rows = indexes_where(sum.real_rows, [&](int row) { return sum.coefficients[row] != 0; });
  sum.support_vectors = length(sum.support_rows);
  return sum;
}

}  // namespace kernel_smote
