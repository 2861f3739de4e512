#pragma once

// A rough model of the time of tasks. It orders them and gives the estimate; no result depends on it.

#include <vector>

#include "study/task.hpp"

namespace kernel_smote {

// All of a data set that its time depends on.
struct Outline {
  // As in Features.
  std::vector<int> levels;
  std::vector<int> class_rows;
  // As in study/overlap.hpp.
  double overlap = 0;
};

// Seconds on one core to tune, refit and test each task.
std::vector<double> task_seconds(const Outline& outline, const Settings& settings,
                                 const std::vector<Task>& tasks);

// What one worker is given at a time.
struct Batch {
  std::vector<Task> tasks;
  double seconds = 0;
  // In how many rounds other workers can help with a lone task.
  int rounds = 0;
};

// A wide table's methods go together, a fold at a time, since encoding its parts is most
// of the work, and they share that.
std::vector<Batch> batches_of(const Outline& outline, const Settings& settings,
                              const std::vector<Task>& tasks);

}  // namespace kernel_smote
