#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "search/trials.hpp"

namespace kernel_smote {

// Scores of a lesson's rows from fits that did not see them. Not every row need have one.
struct HeldOut {
  // Ascending, among the lesson's rows.
  std::vector<int> positions;
  // A row for each position, and a column for each machine.
  Eigen::MatrixXd scores;
};

// Each partition's scores of its test rows, as one.
HeldOut pool_held_out(std::span<const HeldOut> parts);

// A few positions among a partition's training rows, by which two fits' scales are compared.
std::vector<int> anchors_of(const LabelledRows& rows, const Partition& partition);

// Held-out scores that are to stand for those of another fit, the one on all rows. Each fit has a bias and a
// scale of its own, which at a small cost outweigh the differences between rows. So each partition's scores
// are moved and stretched as its scores of some training rows must be to match the final fit's.
class InnerScores {
 public:
  // One partition's scores of its test rows and of its anchors. Each partition has the same columns.
  void add(const LabelledRows& rows, const Partition& partition, Eigen::MatrixXd tested,
           Eigen::MatrixXd anchors);

  // `trainer` has all of the lesson's rows. There is a column for each machine of each fit.
  [[nodiscard]] HeldOut on_scale_of(Trainer& trainer, std::span<const CellFit> fits) const;

 private:
  std::vector<HeldOut> tested_;
  std::vector<HeldOut> anchors_;
};

}  // namespace kernel_smote
