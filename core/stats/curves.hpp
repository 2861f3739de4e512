#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

struct Curve {
  std::vector<double> x;
  std::vector<double> y;
};

// Each has at most 101 of its exact points, evenly spread along it, both ends among them.
struct Curves {
  Curve roc;               // Sensitivity against the false positive rate, from (0, 0) to (1, 1).
  Curve precision_recall;  // Precision against recall. At recall 0 it repeats the first precision.
};

Curves curves(std::span<const double> scores, std::span<const int> positive);

// The share of the scores that lie below each one, with ties counted half. Folds choose their own C and so
// have their own scales; their scores must be put on this one before they are pooled into a curve.
std::vector<double> rank_shares(std::span<const double> scores);

// What comes of calling a row positive when its score is above `threshold`.
struct OperatingPoint {
  double threshold;
  double sensitivity;
  double specificity;
  double precision;  // 0 when no row is called positive.
};

// At most 202 points by rising threshold, evenly spread along the ROC curve. One is at `own_threshold`.
std::vector<OperatingPoint> operating_points(std::span<const double> scores, std::span<const int> positive,
                                             std::span<const double> weights, double own_threshold);

}  // namespace kernel_smote
