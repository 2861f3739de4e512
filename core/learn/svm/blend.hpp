#pragma once

#include <Eigen/Core>
#include <span>

#include "learn/methods.hpp"
#include "search/trainer.hpp"

namespace kernel_smote {

// What averages cells once each is divided by its spread. `scores` has a column for each.
Eigen::VectorXd blend_weights(const Eigen::MatrixXd& scores, int rare_rows);

// The weighted sum of machine `index` of each fit.
Machine combine(std::span<const CellFit> fits, int index, const Eigen::VectorXd& weights);

Method blend_method();

}  // namespace kernel_smote
