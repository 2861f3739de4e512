#pragma once

#include "study/study.hpp"

namespace kernel_smote {

// What fewer vectors cost, on rows that neither the full nor the reduced model has met.
struct ReductionCost {
  int rows = 0;
  double full_auc = 0;
  double reduced_auc = 0;
  // Rows whose predicted class changes.
  int changed = 0;
};

// Trains on the task's outer partition, reduces that model to `vectors`, and tests both.
ReductionCost reduction_cost(const Study& study, const Task& task, int vectors, const Progress& progress);

}  // namespace kernel_smote
