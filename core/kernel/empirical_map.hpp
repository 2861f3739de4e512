#pragma once

#include <Eigen/Core>
#include <span>

#include "kernel/gram_matrix.hpp"

namespace kernel_smote {

// The empirical kernel map Φ(x) = M^(−1/2) Pᵀ k(x), on the leading eigenpairs of K = P M Pᵀ.
struct EmpiricalMap {
  // The diagonal of M, largest first.
  Eigen::VectorXd eigenvalues;
  // P M^(−1/2): a row's kernel values times this is its image.
  Eigen::MatrixXd projection;
  // T: the training rows' images.
  Eigen::MatrixXd images;
};

// Keeps at most `dimensions` eigenpairs, and none that is negative or at rounding level.
EmpiricalMap fit_empirical_map(GramMatrix& gram, int dimensions);

// Drops the dimensions past the relevant one of Braun, Buhmann and Müller (2008): the cut that best splits
// the labels' coefficients in the eigenbasis into a signal and a noise variance. `labels` are ±1.
void keep_relevant_dimensions(EmpiricalMap& map, std::span<const double> labels);

}  // namespace kernel_smote
