#include "solve/joint/joint_solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace kernel_smote {
namespace {

// A sum of coefficients moves its bias by the lift times itself. At a small cost, a lift of this over the
// cost keeps the sums that pass the tolerance far under one multiplier's bound.
constexpr double kLiftAtUnitCost = 0.1;
// Of the kernel's mean diagonal. More lift takes fewer rounds, but each is worse conditioned.
constexpr double kLiftShare = 0.3;
constexpr int kMostBiasRounds = 200;

DualProblem joint_problem(const JointRows& rows, std::span<const double> class_weights) {
  DualProblem problem;
  double total = 0;
  for (const JointRows::Variable& variable : rows.variables()) {
    total += problem.bounds.emplace_back(class_weights[variable.own]);
  }
  // Out of reach, so that the last variable is always free to move.
  problem.bounds.push_back(-2 * total);
  problem.targets.resize(problem.bounds.size());
  return problem;
}

}  // namespace

JointSolver::JointSolver(KernelRows& kernel, std::span<const int> labels,
                         std::span<const double> class_weights)
    : rows_(kernel, labels, length(class_weights)),
      solver_(rows_, joint_problem(rows_, class_weights)),
      biases_(Eigen::VectorXd::Zero(length(class_weights))) {
  for (const float entry : kernel.diagonal())
    mean_diagonal_ += std::abs(static_cast<double>(entry)) / kernel.size();
}

JointSolution JointSolver::solve(double cost) {
  const auto lift =
      static_cast<float>(std::max({kLiftShare * mean_diagonal_, kLiftAtUnitCost / cost, kTolerance}));
  rows_.set_lift(lift);
  JointSolution joint;
  for (int round = 0; round < kMostBiasRounds; ++round) {
    std::vector<double> targets;
    for (const auto [row, own, rival] : rows_.variables())
      targets.push_back(1 - biases_[own] + biases_[rival]);
    targets.push_back(0);
    // Only the first round's matrix is new.
    solver_.retarget(std::move(targets), round == 0);
    const Solution solution = solver_.solve(cost);
    joint.coefficients = rows_.by_class(all_indexes(rows_.size()), solution.multipliers);
    const Eigen::VectorXd moves = lift * joint.coefficients.colwise().sum();
    joint.biases = biases_ += moves;
    joint.inseparable = solution.inseparable;
    joint.capped = solution.capped || moves.cwiseAbs().maxCoeff() > kTolerance;
    if (solution.capped || !joint.capped) break;
  }
  return joint;
}

}  // namespace kernel_smote
