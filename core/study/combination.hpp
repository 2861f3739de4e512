#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "study/split.hpp"

namespace kernel_smote {

// How the chosen cells make one machine: a weighted sum of theirs, with the bias shifted.
struct Combination {
  Eigen::VectorXd weights;
  double shift = 0;
};

// Learns it from out-of-fold scores, which have a column for each chosen cell.
Combination fit_combination(AfterFit after_fit, const Eigen::MatrixXd& scores, const Sides& sides);

// Machine `index` of each fit, as one.
Machine combine(std::span<const CellFit> fits, int index, const Combination& combination);

}  // namespace kernel_smote
