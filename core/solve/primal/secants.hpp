#pragma once

#include <Eigen/Core>
#include <ranges>
#include <utility>
#include <vector>

#include "solve/primal/hessian.hpp"

namespace kernel_smote {

// Corrects a rough Hessian by what the steps taken with it have shown of the true one, as L-BFGS does
// (Nocedal, 1980).
class Secants {
 public:
  void clear() { steps_.clear(); }

  // A step, and how much the gradient rose over it.
  void add(Eigen::VectorXd step, Eigen::VectorXd rise) {
    const double curvature = step.dot(rise);
    if (curvature > 0)
      steps_.push_back({.step = std::move(step), .rise = std::move(rise), .curvature = curvature});
  }

  [[nodiscard]] Eigen::VectorXd solve(Hessian& hessian, Eigen::VectorXd side) {
    for (Step& past : std::views::reverse(steps_)) {
      past.share = past.step.dot(side) / past.curvature;
      side -= past.share * past.rise;
    }
    Eigen::VectorXd answer = hessian.solve(side);
    for (const Step& past : steps_)
      answer += (past.share - past.rise.dot(answer) / past.curvature) * past.step;
    return answer;
  }

 private:
  struct Step {
    Eigen::VectorXd step;
    Eigen::VectorXd rise;
    double curvature;
    // Of the latest side.
    double share = 0;
  };

  std::vector<Step> steps_;
};

}  // namespace kernel_smote
