#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "solve/least_squares/targets.hpp"
#include "solve/primal/outer_products.hpp"
#include "validate/partition.hpp"

namespace kernel_smote {

// A column for each function.
struct LinearFit {
  Eigen::MatrixXd weights;
  Eigen::RowVectorXd biases;
};

// Ridge regression on explicit features, for all rows and for each of a few partitions of them:
//
//   minimise  λ ‖w‖² + Σ weightᵢ (targetᵢ − w·xᵢ − b)²
//
// Each row is read once. Its products join those of the rows that are on the same side of every partition,
// and any fit or held-out loss follows from these few sums.
class NormalEquations {
 public:
  // Rows whose weight is 0 are not read. There are at most 16 partitions.
  NormalEquations(FeatureRows& features, const Targets& targets, std::span<const Partition> partitions);

  [[nodiscard]] LinearFit fit_all(double ridge) const { return fit(0, ridge); }
  [[nodiscard]] std::vector<LinearFit> fit_partitions(double ridge) const;

  // The weighted squared error of each partition's fit on its test rows.
  [[nodiscard]] double held_out_loss(std::span<const LinearFit> fits) const;

 private:
  struct Block {
    // Bit 2p is set if partition p trains on these rows, and bit 2p + 1 if it tests them.
    unsigned sides;
    // Of the features, then the targets, then 1.
    OuterProducts products;
  };

  // To the blocks that have all of these bits.
  [[nodiscard]] LinearFit fit(unsigned sides, double ridge) const;

  int width_;
  int functions_;
  int partitions_;
  std::vector<Block> blocks_;
};

}  // namespace kernel_smote
