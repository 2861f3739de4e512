#pragma once

#include <Eigen/Core>

#include "dense/factor.hpp"
#include "kernel/point_pairs.hpp"

namespace kernel_smote {

// Nyström's explicit features. With L Lᵀ the kernel matrix of a few landmarks and k(x) a point's kernel
// values against them, the dot products of φ(x) = L⁻¹k(x) approximate the kernel, which must be positive
// semidefinite. A linear function of φ is an ordinary kernel expansion on the landmarks.
class Landmarks {
 public:
  Landmarks(Kernel kernel, Points points);

  [[nodiscard]] int count() const { return point_count(points_); }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  [[nodiscard]] const Points& points() const { return points_; }

  // k(x) and φ(x), a row a point. A row does not depend on the others, so pass a few hundred at a time.
  [[nodiscard]] Points kernel_values(const Points& points) const;
  [[nodiscard]] Points features(const Points& points) const;

  // From k(x) to φ(x): for each row, and for a weighted sum of rows.
  void whiten(Points& values) const;
  [[nodiscard]] Eigen::MatrixXd whitened_sum(Eigen::MatrixXd sum) const;

  // For each column w of weights, the a with a·k(x) = w·φ(x).
  [[nodiscard]] Eigen::MatrixXd coefficients(Eigen::MatrixXd weights) const;

 private:
  [[nodiscard]] Factor factored() const;

  Kernel kernel_;
  Points points_;
  PackedPoints packed_;
  Factor factor_;
};

}  // namespace kernel_smote
