#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "dense/ordering.hpp"
#include "learn/adaptive/class_targets.hpp"
#include "learn/adaptive/costs.hpp"
#include "learn/adaptive/fits.hpp"
#include "learn/adaptive/landmark_fit.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "stats/log_odds.hpp"

namespace kernel_smote {
namespace {

// The logistic loss flattens far from the boundary, where a full step of Newton's would overshoot.
constexpr double kLeastCurvature = 0.03;
// No row is so easy that it has no chance of being drawn.
constexpr double kLeastNeed = 0.02;
// The line from scores to log odds is fitted to about so many rows.
constexpr int kCalibratedRows = 20'000;

constexpr int kMiddleLandmarks = 256;
// The last round has this many over √ridge, within bounds: a noisy problem has no use for fine detail.
constexpr double kLandmarksAtUnitRidge = 768;
constexpr double kLeastLandmarks = 384;
constexpr double kMostLandmarks = 1280;

// Easy rows are thinned out until there are this many for each row outside the largest class, within bounds.
// The upper one grows with the table.
constexpr double kFittedForEachRare = 16;
constexpr double kLeastFitted = 4000;
constexpr double kUsualMostFitted = 12'000;
constexpr double kMostFittedShare = 0.1;

int fitted_rows_for(std::span<const double> class_rows) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  const double wanted = kFittedForEachRare * (rows - std::ranges::max(class_rows));
  return static_cast<int>(
      std::min(rows, std::clamp(wanted, kLeastFitted, std::max(kUsualMostFitted, kMostFittedShare * rows))));
}

// Each function's scores as the log odds of its weighted targets.
Eigen::ArrayXXd log_odds_of(const Eigen::MatrixXd& scores, const Targets& classes, Random random) {
  const Eigen::VectorXd chances = chances_of(classes.weights, kCalibratedRows);
  const std::vector sample = draw_by_chance(chances, random);
  std::vector<double> own(sample.size());
  std::vector<int> positive(sample.size());
  std::vector<double> weights(sample.size());
  Eigen::ArrayXXd log_odds = scores;
  for (int k = 0; k < scores.cols(); ++k) {
    for (int i = 0; const int row : sample) {
      own[i] = scores(row, k);
      positive[i] = classes.values(row, k) > 0 ? 1 : 0;
      weights[i++] = classes.weights[row] / chances[row];
    }
    std::vector levels = score_levels(own, positive, weights);
    soften_targets(levels);
    const LogOdds line = fit_log_odds(levels, {.slope = 2, .intercept = 0});
    log_odds.col(k) = line.slope * log_odds.col(k) + line.intercept;
  }
  return log_odds;
}

// One step of Newton's method on the logistic loss is a weighted least-squares problem.
struct NewtonStep {
  // In halves of log odds, which near the boundary is the scale of targets of ±1.
  Eigen::MatrixXd present;
  Targets residuals;
  Eigen::VectorXd needs;

  [[nodiscard]] Targets targets() const {
    return {.values = present + residuals.values, .weights = residuals.weights};
  }
};

NewtonStep newton_step(const Eigen::MatrixXd& scores, const Targets& classes, Random random) {
  const Eigen::ArrayXXd log_odds = log_odds_of(scores, classes, random);
  const Eigen::ArrayXXd chances = log_odds.unaryExpr(&probability_of);
  const Eigen::ArrayXXd errors = (classes.values.array() + 1) / 2 - chances;
  // The largest of a row's curvatures serves all functions, so that they share one factorisation.
  const Eigen::ArrayXd curvatures = (chances * (1 - chances)).rowwise().maxCoeff().max(kLeastCurvature);
  return {.present = log_odds / 2,
          .residuals = {.values = errors.colwise() / (2 * curvatures),
                        .weights = 4 * classes.weights.array() * curvatures},
          .needs = classes.weights.array() * (errors.abs().rowwise().maxCoeff() + kLeastNeed)};
}

Learnt learnt_from(const Lesson& lesson, Encoding encoding, const LandmarkFit& fit, const Steps& steps) {
  Learnt learnt = on_vectors(lesson, std::move(encoding), fit.landmarks(), fit.ridge());
  const auto& [weights, biases] = fit.on_all_rows();
  std::vector<Machine>& machines = learnt.stage.machines = machines_with(biases);
  add_terms(machines, fit.kernel(), weights.topRows(point_count(fit.landmarks())));
  for (int k = 0; k < length(machines); ++k)
    machines[k].forest = steps.as_forest(weights.col(k).tail(steps.count()));
  learnt.support_rows = pick(lesson.rows.rows, fit.landmark_positions());
  learnt.tuning.landmarks = point_count(fit.landmarks());
  return learnt;
}

}  // namespace

Learnt fit_at_low_rank(const Lesson& lesson, std::span<const Partition> partitions,
                       const Progress& progress) {
  const Features& features = lesson.job.dataset->features;
  const Random random = lesson.final_random();
  LearntKernel kernel = low_rank_kernel(lesson.job, lesson.rows, partitions, random.stream(0));
  progress(0.15);
  const EncodedRows source{.features = &features, .rows = &lesson.rows.rows, .encoding = &kernel.encoding};
  const Targets classes = class_targets(lesson.rows);
  const std::vector counts = tally(lesson.rows.labels, lesson.rows.classes);
  const int fitted_rows = fitted_rows_for(std::vector<double>(counts.begin(), counts.end()));
  Steps steps(features, lesson.rows.rows);
  Eigen::MatrixXd scores = std::move(kernel.scores);
  const auto next_round = [&](int landmarks, double ridge, Random own) {
    const NewtonStep step = newton_step(scores, classes, own.stream(0));
    steps.add_where_needed(step.residuals);
    LandmarkFit fit(source, &steps, step.targets(), partitions,
                    {.needs = step.needs,
                     .landmarks = landmarks,
                     .fitted_rows = fitted_rows,
                     .ridge = ridge,
                     .tunes = true},
                    own.stream(1));
    scores = fit.scores();
    return fit;
  };
  const double ridge = next_round(kMiddleLandmarks, kernel.ridge, random.stream(1)).ridge();
  progress(0.3);
  const double landmarks =
      std::clamp(kLandmarksAtUnitRidge / std::sqrt(ridge), kLeastLandmarks, kMostLandmarks);
  const LandmarkFit last = next_round(static_cast<int>(landmarks), ridge, random.stream(2));
  lesson.job.counts->fits += 3 * (length(partitions) + 1);

  Learnt learnt = learnt_from(lesson, kernel.encoding, last, steps);
  std::vector<int>& tested = learnt.held_out.positions;
  for (const Partition& partition : partitions)
    tested.insert(tested.end(), partition.test.begin(), partition.test.end());
  sort_numbers(tested);
  learnt.held_out.scores = scores(tested, Eigen::placeholders::all);
  return learnt;
}

double low_rank_seconds(const Job& job, std::span<const double> class_rows) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  const double features = job.dataset->features.width();
  // Three ridges on five partitions, the final fit, and the landmarks' own factor.
  constexpr double kFactors = 17;
  // The cleaner the classes, the smaller the ridge, and the more landmarks.
  const double landmarks = std::lerp(kMostLandmarks, kLeastLandmarks, std::min(1.0, 2 * job.overlap));
  return kernel_learning_seconds(job, rows) + kFactors * factor_seconds(landmarks) +
         fitted_rows_for(class_rows) *
             (landmark_row_seconds(kMiddleLandmarks, features) + landmark_row_seconds(landmarks, features)) +
         kernel_values_seconds(rows * (2 * kMiddleLandmarks + landmarks), features) +
         kEncodingSeconds * rows * features;
}

}  // namespace kernel_smote
