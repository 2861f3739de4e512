#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "solve/least_squares/targets.hpp"
#include "solve/trees/bins.hpp"
#include "solve/trees/forest.hpp"

namespace kernel_smote {

// Features that are 0 up to some value of one column, and level above it. A large table can show such sharp
// steps, as at a tax threshold, which no kernel on a few hundred landmarks can follow.
class Steps {
 public:
  // No steps yet. Positions are among `rows`.
  Steps(const Features& features, std::span<const int> rows);

  [[nodiscard]] int count() const { return length(steps_); }

  // Adds steps wherever the mean of the residuals changes along a column by more than chance would have it.
  void add_where_needed(const Targets& residuals);

  // A row for each position, and a column for each step.
  [[nodiscard]] Eigen::MatrixXf features(std::span<const int> positions) const;

  // Σ weights × features, as trees of one split.
  [[nodiscard]] Forest as_forest(const Eigen::VectorXd& weights) const;

 private:
  struct Step {
    // Among the binned columns.
    int column;
    // The last bin below the step. Missing cells lie above every step.
    int bin;

    bool operator==(const Step&) const = default;
  };

  std::vector<BinnedColumn> columns_;
  std::vector<Step> steps_;
};

}  // namespace kernel_smote
