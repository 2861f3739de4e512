#pragma once

#include <map>
#include <utility>
#include <vector>

#include "stats/overlap.hpp"
#include "stats/tested.hpp"

namespace kernel_smote {

// How far each group or lone row moved a method's mean score from what other rows of the same classes would
// have given. With the models held fixed, the effects are independent, so their squares add up to the
// variance of that mean (Efron and Stein, 1981). Two methods' effects subtract into those of their
// difference.
struct UnitEffects {
  std::vector<double> of_units;
  // The summed squares of what one more mistake in each class would do. 0 for a metric of the scores' order.
  double squared_step = 0;
};

// The effects on the mean AUC, measured from one half, and the variance that shuffled labels would give it.
struct ChanceEffects {
  std::vector<double> of_units;
  // What the squares of `of_units` would add up to if no two rows, repeats or classes went together.
  double squares_apart = 0;
  double shuffled_variance = 0;
};

// Keeps references to its arguments.
class RowEffects {
 public:
  RowEffects(const Truth& truth, const TestedFolds& folds);

  // For one test set: from now on, variances come from a bootstrap of it.
  void resample();
  // Empty until then.
  [[nodiscard]] std::vector<double> resampled_scores(double Metrics::* metric) const;

  [[nodiscard]] std::vector<double> fold_scores(double Metrics::* metric) const;
  [[nodiscard]] UnitEffects on(const NamedMetric& metric) const;
  [[nodiscard]] ChanceEffects against_chance() const;
  // Of the mean AUC, if the rows were independent.
  [[nodiscard]] double auc_variance() const { return auc_variance_; }
  [[nodiscard]] Overlap overlap() const;

 private:
  struct FoldFacts {
    Metrics metrics;
    // By cell of the confusion matrix: the metrics with one of its rows right, and with it wrong.
    std::map<int, std::pair<Metrics, Metrics>> right_and_wrong;
  };

  [[nodiscard]] UnitEffects on_counts(double Metrics::* metric) const;
  [[nodiscard]] UnitEffects on_order(double Metrics::* metric) const;

  const Truth* truth_;
  const TestedFolds* folds_;
  std::vector<FoldFacts> facts_;
  std::vector<Metrics> resamples_;
  double auc_variance_ = 0;
};

}  // namespace kernel_smote
