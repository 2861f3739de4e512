#include "learn/adaptive/landmark_fit.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "solve/least_squares/distances.hpp"
#include "solve/least_squares/ridge.hpp"

namespace kernel_smote {
namespace {

constexpr int kChanceRounds = 12;
constexpr int kRowsScoredAtOnce = 256;

Points with_steps(Points values, const Steps* steps, std::span<const int> positions) {
  if (steps == nullptr || steps->count() == 0) return values;
  Points all(values.rows(), values.cols() + steps->count());
  all << values, steps->features(positions);
  return all;
}

class LandmarksAndSteps final : public FeatureRows {
 public:
  LandmarksAndSteps(EncodedRows rows, const Landmarks& landmarks, const Steps* steps)
      : FeatureRows(length(*rows.rows), landmarks.count() + (steps == nullptr ? 0 : steps->count())),
        source_(rows),
        landmarks_(&landmarks),
        steps_(steps) {}

  void read(std::span<const int> rows, std::span<const float*> out) override {
    block_ = with_steps(landmarks_->features(source_.at(rows)), steps_, rows);
    for (int k = 0; k < length(rows); ++k) out[k] = block_.row(k).data();
  }

 private:
  EncodedRows source_;
  const Landmarks* landmarks_;
  const Steps* steps_;
  Points block_;
};

}  // namespace

Eigen::VectorXd chances_of(const Eigen::VectorXd& needs, int count) {
  if (count >= length(needs)) return Eigen::VectorXd::Ones(needs.size());
  double factor = count / needs.sum();
  for (int round = 0; round < kChanceRounds; ++round) factor *= count / (factor * needs).cwiseMin(1).sum();
  return (factor * needs).cwiseMin(1);
}

std::vector<int> draw_by_chance(const Eigen::VectorXd& chances, Random random) {
  return indexes_where(length(chances), [&](int i) { return random.uniform() < chances[i]; });
}

LandmarkFit::LandmarkFit(EncodedRows rows, const Steps* steps, Targets targets,
                         std::span<const Partition> partitions, const LandmarkPlan& plan, Random random)
    : rows_(rows),
      steps_(steps),
      partitions_(partitions),
      positions_(draw_by_chance(chances_of(plan.needs, plan.landmarks), random.stream(0))),
      kernel_{.name = "laplacian", .gamma = kUnitGamma / median_distance(rows.at(positions_))},
      landmarks_(kernel_, rows.at(positions_)),
      ridge_(plan.ridge) {
  const Eigen::VectorXd chances = chances_of(plan.needs, plan.fitted_rows);
  Eigen::VectorXd weights = Eigen::VectorXd::Zero(chances.size());
  for (const int i : draw_by_chance(chances, random.stream(1))) weights[i] = targets.weights[i] / chances[i];
  targets.weights = std::move(weights);
  LandmarksAndSteps features(rows, landmarks_, steps);
  const NormalEquations equations(features, targets, partitions);

  std::map<double, std::vector<LinearFit>> tried;
  const auto loss = [&](double ridge) {
    return equations.held_out_loss(tried[ridge] = equations.fit_partitions(ridge));
  };
  if (plan.tunes) ridge_ = best_ridge(ridge_, loss);
  fits_ = plan.tunes ? std::move(tried[ridge_]) : equations.fit_partitions(ridge_);
  fits_.push_back(equations.fit_all(ridge_));
  for (LinearFit& fit : fits_) {
    fit.weights.topRows(landmarks_.count()) =
        landmarks_.coefficients(fit.weights.topRows(landmarks_.count()));
  }
}

Eigen::MatrixXd LandmarkFit::scores() const {
  Eigen::MatrixXd scores(length(*rows_.rows), on_all_rows().biases.size());
  std::vector<bool> scored(scores.rows());
  const auto score_by = [&](const LinearFit& fit, std::span<const int> positions) {
    const Eigen::MatrixXf weights = fit.weights.cast<float>();
    for (int first = 0; first < length(positions); first += kRowsScoredAtOnce) {
      const std::span some = positions.subspan(first, std::min(kRowsScoredAtOnce, length(positions) - first));
      Eigen::MatrixXf sums = landmarks_.kernel_values(rows_.at(some)) * weights.topRows(landmarks_.count());
      if (weights.rows() > landmarks_.count())
        sums += steps_->features(some) * weights.bottomRows(steps_->count());
      for (int k = 0; k < length(some); ++k) {
        scores.row(some[k]) = sums.row(k).cast<double>() + fit.biases;
        scored[some[k]] = true;
      }
    }
  };
  for (int p = 0; p < length(partitions_); ++p) score_by(fits_[p], partitions_[p].test);
  score_by(on_all_rows(), indexes_where(length(scored), [&](int i) { return !scored[i]; }));
  return scores;
}

}  // namespace kernel_smote
