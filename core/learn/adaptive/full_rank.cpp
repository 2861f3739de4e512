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

}  // namespace

Learnt fit_at_full_rank(const Lesson& lesson, const Progress& progress) {
  const Job& job = lesson.job;
  LearntKernel kernel = learn_kernel(job, lesson.rows, Rank::kFull, {}, lesson.final_random());
  progress(0.3);
  const Points points = encoded_points(kernel.encoding, job.dataset->features, lesson.rows.rows);
  const Targets targets = class_targets(lesson.rows);
  const std::vector units = units_of(lesson.rows, job.dataset->groups);
  const LeastSquaresSvm svm(points, targets, units);
  const Kernel laplacian{.name = "laplacian", .gamma = kUnitGamma};
  const Kernel gaussian{.name = "gaussian", .gamma = kUnitGamma};
  const LeastSquaresFit rough = svm.fit(laplacian, kernel.ridge, HoldOut::kYes);
  progress(0.6);
  const LeastSquaresFit smooth = svm.fit(gaussian, svm.tuned_ridge(gaussian, kernel.ridge), HoldOut::kYes);
  const double share = smooth_share(targets, rough.held_out, smooth.held_out);
  job.counts->fits += 3;

  Learnt learnt = on_vectors(lesson, std::move(kernel.encoding), points, kernel.ridge);
  learnt.stage.machines = machines_with((1 - share) * rough.biases + share * smooth.biases);
  if (share < 1) add_terms(learnt.stage.machines, laplacian, (1 - share) * rough.coefficients);
  if (share > 0) add_terms(learnt.stage.machines, gaussian, share * smooth.coefficients);
  learnt.held_out = {
      .positions = all_indexes(point_count(points)),
      .scores = share > 0 ? (1 - share) * rough.held_out + share * smooth.held_out : rough.held_out};
  learnt.support_rows = lesson.rows.rows;
  return learnt;
}

double full_rank_seconds(const Job& job, std::span<const double> class_rows) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  return kernel_learning_seconds(job, rows) + 4 * factor_seconds(rows) + ridge_walk_seconds(rows) +
         1.5 * kernel_values_seconds(rows * rows, job.dataset->features.width());
}

}  // namespace kernel_smote
