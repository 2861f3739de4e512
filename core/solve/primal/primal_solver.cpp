#include "solve/primal/primal_solver.hpp"

#include <cmath>
#include <limits>
#include <utility>
#include "solve/primal/secants.hpp"

namespace kernel_smote {
namespace {

// A fit ends after a step that gains less than this share of the objective. The next would gain far less.
constexpr double kLeastGain = 1e-6;
constexpr int kMostNewtonSteps = 200;
// A line search ends when the slope has fallen to this share of what it was.
constexpr double kFlatShare = 0.05;
constexpr int kMostTrials = 60;

}  // namespace

PrimalSolver::PrimalSolver(FeatureRows& features, PrimalProblem problem)
    : features_(&features),
      problem_(std::move(problem)),
      hessian_(features.width() <= problem_.widest_factored ? factored_hessian(features)
                                                            : iterated_hessian(features)),
      solution_{.weights = Eigen::VectorXd::Zero(features.width()),
                .scores = Eigen::VectorXd::Zero(features.rows())},
      slopes_(features.rows()),
      curvatures_(features.rows()) {
  if (problem_.row_weights.empty()) problem_.row_weights.assign(features.rows(), 1);
  differentiate(solution_.scores);
  // With a rare class the bias has far to go, and moving it alone reads no features.
  for (int round = 0; round < 2; ++round) {
    descend(Eigen::VectorXd::Unit(features.width() + 1, features.width()) * (slopes_.sum() > 0 ? -1 : 1), 1);
  }
}

const PrimalSolution& PrimalSolver::solve(double cost) {
  const int width = features_->width();
  Eigen::VectorXd place = Eigen::VectorXd::Zero(width + 1);
  Eigen::VectorXd downhill = place;
  Secants secants;
  double value = objective(cost);
  solution_.capped = true;
  for (int step = 0; step < kMostNewtonSteps && solution_.capped; ++step) {
    const Eigen::VectorXd last_place = place;
    const Eigen::VectorXd last_downhill = downhill;
    place.head(width) = solution_.weights;
    place[width] = solution_.bias;
    downhill.head(width) = -solution_.weights - cost * features_->transposed_times(slopes_);
    downhill[width] = -cost * slopes_.sum();
    if (hessian_->update(curvatures_, cost) || step == 0) {
      secants.clear();
    } else {
      secants.add(place - last_place, last_downhill - downhill);
    }
    const double gain = descend(secants.solve(*hessian_, downhill), cost);
    // The objective only falls, so it need be known again only when the end seems near.
    if (gain <= kLeastGain * value) value = objective(cost);
    solution_.capped = gain > kLeastGain * value;
  }
  return solution_;
}

double PrimalSolver::objective(double cost) const {
  double sum = 0;
  for (int row = 0; row < features_->rows(); ++row) {
    sum += problem_.row_weights[row] * problem_.loss.value(problem_.targets[row], solution_.scores[row]);
  }
  return solution_.weights.squaredNorm() / 2 + cost * sum;
}

void PrimalSolver::differentiate(const Eigen::VectorXd& scores) {
  for (int row = 0; row < features_->rows(); ++row) {
    const auto [slope, curvature] = problem_.loss.derivatives(problem_.targets[row], scores[row]);
    slopes_[row] = problem_.row_weights[row] * slope;
    curvatures_[row] = problem_.row_weights[row] * curvature;
  }
  Heartbeat::count(20.0 * features_->rows());
}

// Goes to about the lowest point along `direction`, by Newton's method inside a bracket. Gives the gain that
// the slope promised for the whole step or for the one taken, whichever is more: a step cut short by rows
// that enter the margin is no sign of the end.
double PrimalSolver::descend(const Eigen::VectorXd& direction, double cost) {
  const auto turn = direction.head(features_->width());
  const double shift = direction[features_->width()];
  Eigen::VectorXd moves = Eigen::VectorXd::Constant(features_->rows(), shift);
  if (!turn.isZero(0)) moves += features_->times(turn);
  const auto slope_at = [&](double step) {
    return solution_.weights.dot(turn) + step * turn.squaredNorm() + cost * slopes_.dot(moves);
  };
  const double first_slope = slope_at(0);
  if (!(first_slope < 0)) return 0;

  double low = 0;
  double high = std::numeric_limits<double>::infinity();
  double step = 1;
  Eigen::VectorXd scores;
  for (int trial = 1;; ++trial) {
    scores = solution_.scores + step * moves;
    differentiate(scores);
    const double slope = slope_at(step);
    if (std::abs(slope) <= -kFlatShare * first_slope || trial == kMostTrials) break;
    (slope < 0 ? low : high) = step;
    const double next = step - slope / (turn.squaredNorm() + cost * curvatures_.dot(moves.cwiseAbs2()));
    const double fallback = std::isinf(high) ? 2 * step : (low + high) / 2;
    step = next > low && next < high ? next : fallback;
  }
  solution_.weights += step * turn;
  solution_.bias += step * shift;
  solution_.scores = std::move(scores);
  return -first_slope * std::max(step, 1.0) / 2;
}

}  // namespace kernel_smote
