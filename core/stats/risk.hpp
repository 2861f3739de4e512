#pragma once

#include <vector>

#include "stats/calibration.hpp"
#include "stats/summary.hpp"
#include "stats/tested.hpp"

namespace kernel_smote {

// Net benefit, in true positives a row, of acting on the rows whose probability reaches each threshold
// (Vickers and Elkin, 2006). Acting on none has 0.
struct DecisionCurve {
  std::vector<double> thresholds;  // 0.01 to 0.99.
  std::vector<double> model;
  std::vector<double> all;  // Of acting on every row.
};

// How good the probabilities are.
struct Risk {
  Summary brier;  // The mean squared error, over the folds.
  // Of a logistic regression of the class on the probabilities' log-odds. 1 is right, and less is too sure.
  // A fold's few rare rows are often separable, so the mean is the fit to all folds' rows together, and the
  // sd is that of each fold's first Newton step away from it.
  Summary calibration_slope;
  // The same with the slope held at 1. 0 is right, and more means that the probabilities are too low.
  Summary calibration_intercept;
  std::vector<ReliabilityBin> reliability;
  DecisionCurve decision_curve;
};

// For two classes, with probabilities.
Risk assess_risk(const Truth& truth, const TestedFolds& folds);

}  // namespace kernel_smote
