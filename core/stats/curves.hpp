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
  Curve gain;              // Sensitivity against the share of all rows that is called positive.
};

Curves curves(std::span<const double> scores, std::span<const int> positive);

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
