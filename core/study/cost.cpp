#include "study/cost.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <string>
#include <utility>

#include "data/narrowing.hpp"
#include "indexes.hpp"
#include "learn/methods.hpp"
#include "learn/training.hpp"

namespace kernel_smote {
namespace {

constexpr double kLeastTaskSeconds = 0.002;
// With fewer, encoding is quick however few the rows are.
constexpr int kFeaturesWorthSharing = 1000;

Features shape_of(const Outline& outline) {
  return {.rows = std::reduce(outline.class_rows.begin(), outline.class_rows.end()),
          .levels = outline.levels,
          .values = {}};
}

}  // namespace

std::vector<double> task_seconds(const Outline& outline, const Settings& settings,
                                 const std::vector<Task>& tasks) {
  Dataset dataset;
  dataset.features = shape_of(outline);
  dataset.classes = length(outline.class_rows);
  std::vector trained = outline.class_rows;
  for (int& rows : trained) rows -= rows / settings.folds;
  trained = training_quotas(trained, settings);
  const std::vector<double> class_rows(trained.begin(), trained.end());

  std::map<std::pair<std::string, std::string>, double> known;
  std::vector<double> seconds;
  for (const Task& task : tasks) {
    const auto [entry, is_new] = known.try_emplace({task.method, task.kernel}, kLeastTaskSeconds);
    if (is_new) {
      const Method& method = method_named(task.method);
      entry->second +=
          training_seconds(*method.learner, job_for(dataset, settings, method, task.kernel), class_rows);
    }
    seconds.push_back(entry->second);
  }
  return seconds;
}

std::vector<Batch> batches_of(const Outline& outline, const Settings& settings,
                              const std::vector<Task>& tasks) {
  const Features shape = shape_of(outline);
  const bool shared = shape.width() >= kFeaturesWorthSharing && is_wide(shape.rows, shape.width());
  const std::vector seconds = task_seconds(outline, settings, tasks);
  std::vector<Batch> batches;
  std::map<std::pair<int, int>, int> batch_of_fold;
  for (int i = 0; i < length(tasks); ++i) {
    const int batch =
        shared ? batch_of_fold.try_emplace({tasks[i].repeat, tasks[i].fold}, length(batches)).first->second
               : i;
    if (batch == length(batches)) batches.emplace_back();
    batches[batch].tasks.push_back(tasks[i]);
    batches[batch].seconds += seconds[i];
  }
  std::ranges::stable_sort(batches, std::greater(), &Batch::seconds);
  return batches;
}

}  // namespace kernel_smote
