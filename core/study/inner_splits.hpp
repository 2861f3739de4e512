#pragma once

#include <Eigen/Core>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "study/split.hpp"
#include "validate/folds.hpp"

namespace kernel_smote {

// The inner cross-validation of one training part. A split is prepared when first used, then kept.
class InnerSplits {
 public:
  // `training` must outlive this.
  InnerSplits(const Job& job, const LabelledRows& training, Random random);

  [[nodiscard]] int count() const { return folds_.count; }
  [[nodiscard]] const LabelledRows& training() const { return *training_; }

  // What each cell says of the fold's rows. Nothing for a hard margin that does not exist.
  std::vector<std::optional<Prediction>> predictions(int fold, const Grid& grid, std::span<const int> cells);

  // Every training row's score from the fit that did not see it: a column for each machine of each cell.
  Eigen::MatrixXd out_of_fold_scores(const Grid& grid, std::span<const int> cells);

  [[nodiscard]] std::vector<int> labels_of(int fold) const {
    return inside_fold(*training_, folds_, fold).labels;
  }

  std::vector<int> out_of_reach(int fold, const Kernel& kernel) { return split(fold).out_of_reach(kernel); }

 private:
  Split& split(int fold);

  Job job_;
  const LabelledRows* training_;
  Random random_;
  Folds folds_;
  CacheBudget budget_;
  std::vector<std::unique_ptr<Split>> splits_;
};

}  // namespace kernel_smote
