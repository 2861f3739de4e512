#include "learn/adaptive/learnt_kernel.hpp"

#include <algorithm>
#include <utility>

#include "learn/adaptive/class_targets.hpp"
#include "learn/adaptive/costs.hpp"
#include "learn/adaptive/landmark_fit.hpp"
#include "learn/adaptive/warp.hpp"
#include "solve/least_squares/distances.hpp"
#include "solve/least_squares/least_squares_svm.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// Here the two ranks take about the same time, and the matrices of the full one about 70 MB.
constexpr int kMostFullRankRows = 3000;
constexpr double kUsualRidge = 1;
// A rough fit shows which features matter, and where.
constexpr int kFirstLandmarks = 256;
constexpr int kFirstFittedRows = 6000;
constexpr int kGradientRows = 4000;

Encoding with_unit_median(Encoding encoding, const Features& features, const std::vector<int>& rows) {
  const double median =
      median_distance(encoded_points(encoding, features, pick(rows, median_sample(length(rows)))));
  for (double& scale : encoding.scale) scale /= median;
  return encoding;
}

}  // namespace

Rank rank_for(double rows) { return rows <= kMostFullRankRows ? Rank::kFull : Rank::kLow; }

LearntKernel full_rank_kernel(const Job& job, const LabelledRows& rows, std::optional<double> given_ridge) {
  const Features& features = job.dataset->features;
  const Encoding plain = fit_encoding(features, rows.rows, job.scaling);
  const Points points = encoded_points(plain, features, rows.rows);
  const Targets targets = class_targets(rows);
  const std::vector units = units_of(rows, job.dataset->groups);
  const LeastSquaresSvm svm(points, targets, units);
  const Kernel kernel{.name = "laplacian", .gamma = kUnitGamma / median_distance(points)};
  const double ridge = given_ridge ? *given_ridge : svm.tuned_ridge(kernel, kUsualRidge);
  const LeastSquaresFit fit = svm.fit(kernel, ridge, HoldOut::kNo);
  const Points gradients =
      gradients_at(points, own_functions(rows), svm.squared_distances(),
                   {.centres = &points, .coefficients = &fit.coefficients, .gamma = kernel.gamma});
  return {.encoding = with_unit_median(warped(plain, points, gradients), features, rows.rows),
          .ridge = ridge};
}

LearntKernel low_rank_kernel(const Job& job, const LabelledRows& rows, std::span<const Partition> partitions,
                             Random random) {
  const Features& features = job.dataset->features;
  const Encoding plain = fit_encoding(features, rows.rows, job.scaling);
  const EncodedRows source{.features = &features, .rows = &rows.rows, .encoding = &plain};
  const Targets targets = class_targets(rows);
  const LandmarkFit fit(source, nullptr, targets, partitions,
                        {.needs = targets.weights,
                         .landmarks = kFirstLandmarks,
                         .fitted_rows = kFirstFittedRows,
                         .ridge = kUsualRidge},
                        random.stream(0));
  const std::vector sample = draw_by_chance(chances_of(targets.weights, kGradientRows), random.stream(1));
  const Points points = source.at(sample);
  const Points gradients = gradients_at(
      points, pick(own_functions(rows), sample), squared_distances(points, fit.landmarks()),
      {.centres = &fit.landmarks(), .coefficients = &fit.on_all_rows().weights, .gamma = fit.kernel().gamma});
  return {.encoding = with_unit_median(warped(plain, points, gradients), features, rows.rows),
          .ridge = kUsualRidge,
          .scores = partitions.empty() ? Eigen::MatrixXd() : fit.scores()};
}

Encoding encoding_for(const Job& job, const LabelledRows& rows, Random random) {
  if (!job.family->learnt) return fit_encoding(job.dataset->features, rows.rows, job.scaling);
  // A race's sample is treated as the whole will be.
  return (rank_for(length(rows.rows) / job.sampled_share) == Rank::kFull
              ? full_rank_kernel(job, rows, {})
              : low_rank_kernel(job, rows, {}, random))
      .encoding;
}

double kernel_learning_seconds(const Job& job, double rows) {
  const double features = job.dataset->features.width();
  const double encoding = kEncodingSeconds * rows * features;
  if (rank_for(rows / job.sampled_share) == Rank::kFull) {
    return encoding + factor_seconds(rows) + ridge_walk_seconds(rows) +
           2 * kernel_values_seconds(rows * rows, features);
  }
  return encoding +
         std::min<double>(rows, kFirstFittedRows) * landmark_row_seconds(kFirstLandmarks, features) +
         2 * kernel_values_seconds(kGradientRows * kFirstLandmarks, features);
}

}  // namespace kernel_smote
