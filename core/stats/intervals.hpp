#pragma once

#include "stats/row_effects.hpp"
#include "stats/tested.hpp"

// 95% intervals for how the fitted models would do on new rows. Rows of one group, and a row's repeats, count
// only as far as they differ.

namespace kernel_smote {

struct IntervalEstimate {
  double value = 0;
  double low = 0;
  double high = 1;
};

struct Intervals {
  IntervalEstimate auc;  // The mean over the folds, with DeLong's variance on the scale of log-odds.
  // Of all folds' rows together, by Wilson's method. With no row to go by, the interval is 0 to 1.
  IntervalEstimate sensitivity;
  IntervalEstimate specificity;
  IntervalEstimate precision;
};

IntervalEstimate auc_interval(const Truth& truth, const TestedFolds& folds, const RowEffects& effects);

// For two classes.
Intervals intervals(const Truth& truth, const TestedFolds& folds, const RowEffects& effects);

}  // namespace kernel_smote
