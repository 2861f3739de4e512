#pragma once

#include <Eigen/Core>
#include <memory>
#include <vector>

#include "solve/primal/feature_rows.hpp"
#include "solve/primal/hessian.hpp"
#include "solve/primal/loss.hpp"

namespace kernel_smote {

//   minimise  ½ ‖w‖² + C Σ row_weightsᵢ × loss(targetsᵢ, w·xᵢ + bias)
struct PrimalProblem {
  Loss loss = kSquaredHingeLoss;
  std::vector<double> targets;
  // A row whose weight is 0 takes no part, but is scored. Empty for 1 each.
  std::vector<double> row_weights{};
  // Up to this many features the Hessian is factored, which no conditioning can slow. It takes 24 × width²
  // bytes.
  int widest_factored = 2048;
};

struct PrimalSolution {
  Eigen::VectorXd weights;
  double bias = 0;
  // w·x + bias at every row.
  Eigen::VectorXd scores;
  // It stopped at the step cap, short of the tolerance.
  bool capped = false;
};

// Newton's method on a Hessian that may be rough, with a line search that needs the scores alone.
class PrimalSolver {
 public:
  // `features` must outlive this.
  PrimalSolver(FeatureRows& features, PrimalProblem problem);

  // Starts from the last solution, so ask in ascending order of cost, which must be finite.
  const PrimalSolution& solve(double cost);

 private:
  [[nodiscard]] double objective(double cost) const;
  void differentiate(const Eigen::VectorXd& scores);
  double descend(const Eigen::VectorXd& direction, double cost);

  FeatureRows* features_;
  PrimalProblem problem_;
  std::unique_ptr<Hessian> hessian_;
  PrimalSolution solution_;
  // Of each row's weighted loss.
  Eigen::VectorXd slopes_;
  Eigen::VectorXd curvatures_;
};

}  // namespace kernel_smote
