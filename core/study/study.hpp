#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "learn/training.hpp"
#include "settings.hpp"
#include "study/results.hpp"
#include "study/task.hpp"

namespace kernel_smote {

// Nested cross-validation of one data set, in tasks that need nothing from each other. A task's result
// depends only on the data, the settings and the task itself, so they can run in any order and anywhere.
class Study {
 public:
  // Throws "bad-settings" if the data set or the settings are malformed.
  Study(Dataset dataset, Settings settings);

  [[nodiscard]] const Dataset& dataset() const { return dataset_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  // Tunes and fits on one outer partition's training rows, and scores its test rows.
  [[nodiscard]] FoldResult evaluate(const Task& task, const Progress& progress = ignore) const;

  // The same results as one at a time. Tasks on one fold of a wide table share most of their work.
  [[nodiscard]] std::vector<FoldResult> evaluate_all(const std::vector<Task>& tasks,
                                                     const Progress& progress = ignore) const;

  // A share of the round of a task that follows those that are `done`, as in search/relay.hpp. With all its
  // rounds in hand, `evaluate_after` or `train_after` ends it, with the same result as if it had run alone.
  [[nodiscard]] Round run_share(const Task& task, const std::vector<Round>& done, Share share,
                                const Progress& progress = ignore) const;
  [[nodiscard]] FoldResult evaluate_after(const Task& task, const std::vector<Round>& done,
                                          const Progress& progress = ignore) const;
  [[nodiscard]] Trained train_after(const Task& task, const std::vector<Round>& done,
                                    const Progress& progress = ignore) const;

  // The model that `evaluate` tests.
  [[nodiscard]] Trained fit_fold(const Task& task, const Progress& progress = ignore) const;

  // For each column, how far that model's AUC on the fold falls when the column is shuffled.
  [[nodiscard]] std::vector<double> importance(const Task& task, const Progress& progress = ignore) const;

  // Tunes and fits on all rows. The task's repeat and fold are not used.
  [[nodiscard]] Trained train(const Task& task, const Progress& progress = ignore) const;

 private:
  static void ignore(double /*share*/) {}

  Dataset dataset_;
  Settings settings_;
};

}  // namespace kernel_smote
