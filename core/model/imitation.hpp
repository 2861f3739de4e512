#pragma once

#include <Eigen/Core>
#include <vector>

#include "data/points.hpp"
#include "model/model.hpp"

namespace kernel_smote {

// Fits a few vectors, by least squares, to what a stage's terms add to its machines' scores at some points.
// Each kernel's terms are fitted apart, so the cost does not grow with the square of their number.
class Imitation {
 public:
  Imitation(const Stage& stage, Points points);

  [[nodiscard]] const std::vector<Kernel>& kernels() const { return kernels_; }

  // Under kernel `index`: for each machine, a column of coefficients on `fewer` and then a bias.
  [[nodiscard]] Eigen::MatrixXd coefficients(int index, const Points& fewer) const;

  // The vectors, moved down the slope of the squared error, with their coefficients refitted at each step.
  // Many vectors get few steps, and need few. Only the Gaussian and Laplacian kernels get any.
  [[nodiscard]] Points improved(Points fewer) const;

 private:
  // Returns the squared error under one kernel, and adds half its slope by each vector's place.
  double add_slopes(int index, const Points& fewer, Eigen::ArrayXXf& slopes) const;

  Points points_;
  std::vector<Kernel> kernels_;
  // For each kernel: a row a point, a column a machine.
  std::vector<Eigen::MatrixXd> targets_;
};

}  // namespace kernel_smote
