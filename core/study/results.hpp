#pragma once

#include <vector>

#include "data/prediction.hpp"
#include "search/record.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote {

struct FoldResult : Prediction, Scored {
  // The test rows.
  std::vector<int> rows;
  // Of class 1, by a calibration of the training rows' held-out scores. Empty with more than two classes.
  std::vector<double> probabilities;
  std::vector<StageTuning> tuning;
  Counts counts;
};

}  // namespace kernel_smote
