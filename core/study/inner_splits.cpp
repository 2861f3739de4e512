#include "study/inner_splits.hpp"

#include "error.hpp"
#include "model/machine_scores.hpp"

namespace kernel_smote {

InnerSplits::InnerSplits(const Job& job, const LabelledRows& training, Random random)
    : job_(job),
      training_(&training),
      random_(random.stream(0)),
      folds_(draw_folds(training, job.dataset->groups, job.settings->inner_folds, random.stream(1))),
      budget_(job, length(training.rows)),
      splits_(folds_.count) {
  if (folds_.count < 2) {
    throw Error(
        "small-class",
        "A training part has too few rows or groups of one class to tune on. Add rows of that class, leave "
        "it out, or allow more training rows.");
  }
}

Split& InnerSplits::split(int fold) {
  if (!splits_[fold]) {
    splits_[fold] =
        std::make_unique<Split>(job_, outside_fold(*training_, folds_, fold),
                                inside_fold(*training_, folds_, fold).rows, random_.stream(fold), budget_);
  }
  return *splits_[fold];
}

std::vector<std::optional<Prediction>> InnerSplits::predictions(int fold, const Grid& grid,
                                                                std::span<const int> cells) {
  const std::vector fits = split(fold).fit(grid, cells);
  const Eigen::MatrixXd scores = split(fold).scores(fits);
  std::vector<std::optional<Prediction>> predictions(fits.size());
  for (int i = 0; i < length(fits); ++i) {
    if (fits[i].inseparable) continue;
    const Eigen::Index machines = length(fits[i].machines);
    predictions[i] = decide(fits[i].machines, scores.middleCols(i * machines, machines), training_->classes);
  }
  return predictions;
}

Eigen::MatrixXd InnerSplits::out_of_fold_scores(const Grid& grid, std::span<const int> cells) {
  Eigen::MatrixXd all;
  for (int fold = 0; fold < count(); ++fold) {
    const Eigen::MatrixXd scores = split(fold).scores(split(fold).fit(grid, cells));
    all.resize(length(folds_.of_row), scores.cols());
    for (int row = 0, checked = 0; row < all.rows(); ++row) {
      if (folds_.of_row[row] == fold) all.row(row) = scores.row(checked++);
    }
  }
  return all;
}

}  // namespace kernel_smote
