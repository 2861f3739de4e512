#pragma once

#include <Eigen/Core>
#include <span>

namespace kernel_smote {

// What several functions are to give at some rows. They share the rows' weights, and so a factorisation.
struct Targets {
  // A column for each function.
  Eigen::MatrixXd values;
  Eigen::VectorXd weights;

  [[nodiscard]] Targets at(std::span<const int> rows) const {
    return {.values = values(rows, Eigen::placeholders::all), .weights = weights(rows)};
  }

  // The weighted sum of squared errors.
  [[nodiscard]] double loss(const Eigen::MatrixXd& scores) const {
    return weights.dot((values - scores).rowwise().squaredNorm());
  }
};

}  // namespace kernel_smote
