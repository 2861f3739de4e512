#pragma once

#include <cmath>

// Seconds on one core, fitted to the benchmark's tables.
namespace kernel_smote {

// One multiplication and addition inside a factorisation or a product of matrices.
inline constexpr double kDenseStepSeconds = 1e-10;

// Learning and applying an encoding, for one row and feature.
inline constexpr double kEncodingSeconds = 5e-8;

inline double factor_seconds(double size) { return kDenseStepSeconds * size * size * size / 6; }

// About three ridges, each with its inverse, on hands of up to 450 rows.
inline double ridge_walk_seconds(double rows) {
  const double hands = std::ceil(rows / 450);
  return 6 * hands * factor_seconds(rows / hands);
}

inline double kernel_values_seconds(double count, double features) {
  return count * (3e-9 + 1.6e-10 * features);
}

// For a row: its kernel values, their whitening, and its share of the normal equations.
inline double landmark_row_seconds(double landmarks, double features) {
  return kernel_values_seconds(landmarks, features) + kDenseStepSeconds * landmarks * landmarks;
}

}  // namespace kernel_smote
