#include <algorithm>
#include <numeric>
#include <utility>

#include "indexes.hpp"
#include "learn/adaptive/class_targets.hpp"
#include "learn/adaptive/costs.hpp"
#include "learn/adaptive/fits.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "solve/least_squares/distances.hpp"
#include "solve/least_squares/least_squares_svm.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// The pull of the blend towards halves, in rows' worth of squared error.
constexpr double kEvenBlendRows = 40;

// The share of `smooth` in the blend of held-out scores with the least squared error.
double smooth_share(const Targets& targets, const Eigen::MatrixXd& rough, const Eigen::MatrixXd& smooth) {
  const Eigen::MatrixXd change = smooth - rough;
  const double pull = kEvenBlendRows * targets.loss(rough) / targets.weights.sum();
  const double gain = targets.weights.dot((targets.values - rough).cwiseProduct(change).rowwise().sum());
  const double share = (gain + pull / 2) / (targets.weights.dot(change.rowwise().squaredNorm()) + pull);
  return share > 0 ? std::min(share, 1.0) : 0;
}

Kernel rough_kernel() { return {.name = "laplacian", .gamma = kUnitGamma}; }
Kernel smooth_kernel() { return {.name = "gaussian", .gamma = kUnitGamma}; }

// A lesson's rows in a learnt encoding.
struct Stretched {
  Stretched(const Lesson& lesson, const Encoding& encoding)
      : points(encoded_points(encoding, lesson.job.dataset->features, lesson.rows.rows)),
        targets(class_targets(lesson.rows)),
        units(units_of(lesson.rows, lesson.job.dataset->groups)),
        svm(points, targets, units) {}

  Points points;
  Targets targets;
  std::vector<std::vector<int>> units;
  LeastSquaresSvm svm;
};

std::vector<Machine> blended(const LeastSquaresFit& rough, const LeastSquaresFit& smooth, double share) {
  std::vector machines = machines_with((1 - share) * rough.biases + share * smooth.biases);
  if (share < 1) add_terms(machines, rough_kernel(), (1 - share) * rough.coefficients);
  if (share > 0) add_terms(machines, smooth_kernel(), share * smooth.coefficients);
  return machines;
}

// The first fit, the rough one and the smooth one.
constexpr int kFullRankFits = 3;

}  // namespace

std::pair<Learnt, FullRankChoices> fit_at_full_rank(const Lesson& lesson, const Progress& progress) {
  LearntKernel kernel = full_rank_kernel(lesson.job, lesson.rows, {});
  progress(0.3);
  const Stretched rows(lesson, kernel.encoding);
  const LeastSquaresFit rough = rows.svm.fit(rough_kernel(), kernel.ridge, HoldOut::kYes);
  progress(0.6);
  const double smooth_ridge = rows.svm.tuned_ridge(smooth_kernel(), kernel.ridge);
  const LeastSquaresFit smooth = rows.svm.fit(smooth_kernel(), smooth_ridge, HoldOut::kYes);
  const double share = smooth_share(rows.targets, rough.held_out, smooth.held_out);
  lesson.job.counts->fits += kFullRankFits;

  Learnt learnt = on_vectors(lesson, std::move(kernel.encoding), rows.points, kernel.ridge);
  learnt.stage.machines = blended(rough, smooth, share);
  learnt.held_out = {.positions = all_indexes(point_count(rows.points)),
                     .scores = (1 - share) * rough.held_out + share * smooth.held_out};
  learnt.support_rows = lesson.rows.rows;
  return {std::move(learnt), {.ridge = kernel.ridge, .smooth_ridge = smooth_ridge, .smooth_share = share}};
}

Stage refit_at_full_rank(const Lesson& lesson, const FullRankChoices& choices) {
  LearntKernel kernel = full_rank_kernel(lesson.job, lesson.rows, choices.ridge);
  const Stretched rows(lesson, kernel.encoding);
  Stage stage = on_vectors(lesson, std::move(kernel.encoding), rows.points, choices.ridge).stage;
  stage.machines =
      blended(rows.svm.fit(rough_kernel(), choices.ridge, HoldOut::kNo),
              rows.svm.fit(smooth_kernel(), choices.smooth_ridge, HoldOut::kNo), choices.smooth_share);
  lesson.job.counts->fits += kFullRankFits;
  return stage;
}

double full_rank_seconds(const Job& job, std::span<const double> class_rows) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  return kernel_learning_seconds(job, rows) + 4 * factor_seconds(rows) + ridge_walk_seconds(rows) +
         1.5 * kernel_values_seconds(rows * rows, job.dataset->features.width());
}

}  // namespace kernel_smote
