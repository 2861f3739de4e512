#include "learn/svm/z_svm.hpp"

#include <utility>

#include "indexes.hpp"
#include "learn/svm/kernel_learner.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {
namespace {

class ZSvm final : public SvmMethod {
 public:
  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    std::vector<BinaryFit> fits;
    for (Solution& solution : solve_plain(problem, path)) {
      scale_minority(*problem.gram, problem.signs, solution);
      fits.push_back(binary_fit(problem, std::move(solution)));
    }
    return fits;
  }
};

}  // namespace

void scale_minority(KernelRows& kernel, std::span<const double> signs, Solution& solution) {
  const std::vector minority =
      indexes_where(length(signs), [&](int row) { return solution.multipliers[row] > 0; });
  std::vector<double> minority_part(signs.size());
  kernel.add_rows(minority, pick(solution.multipliers, minority), minority_part);
  const double z = 1 + best_gm_step(solution.scores, minority_part, signs, -1);
  for (const int row : minority) solution.multipliers[row] *= z;
  for (int row = 0; row < length(signs); ++row) solution.scores[row] += (z - 1) * minority_part[row];
}

Method zsvm_method() {
  return {
      .name = "zsvm",
      .title = "z-SVM",
      .description = "A plain SVM whose rare support vectors are scaled to the best GM on the training rows.",
      .group = "boundaries",
      .references = {"Imam T, Ting KM, Kamruzzaman J (2006). z-SVM: an SVM for improved classification of "
                     "imbalanced data. AI 2006: Advances in Artificial Intelligence, 264–273."},
      .complexity = 5,
      .learner = svm_learner(std::make_shared<ZSvm>())};
}

}  // namespace kernel_smote
