#include "study/cost.hpp"

#include <map>
#include <numeric>
#include <string>
#include <utility>

#include "indexes.hpp"
#include "learn/methods.hpp"
#include "learn/training.hpp"
#include "solve/low_rank/narrowing.hpp"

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

// A batch for each task.
std::vector<Batch> lone_batches(const Outline& outline, const Settings& settings,
                                const std::vector<Task>& tasks) {
  Dataset dataset;
  dataset.features = shape_of(outline);
  dataset.classes = length(outline.class_rows);
  const auto estimated = [&](const Task& task) {
    std::vector trained = outline.class_rows;
    for (int& rows : trained) rows -= task.fold == Task::kAllRows ? 0 : rows / settings.folds;
    trained = training_quotas(trained, settings);
    const std::vector<double> class_rows(trained.begin(), trained.end());
    const Method& method = method_named(task.method);
    Job job = job_for(dataset, settings, method, task.kernel);
    job.overlap = outline.overlap;
    return Batch{.tasks = {},
                 .seconds = kLeastTaskSeconds + training_seconds(*method.learner, job, class_rows),
                 .rounds = training_rounds(*method.learner, job, class_rows)};
  };
  std::map<std::pair<std::string, std::string>, Batch> known;
  std::vector<Batch> batches;
  for (const Task& task : tasks) {
    const auto [entry, is_new] = known.try_emplace({task.method, task.kernel});
    if (is_new) entry->second = estimated(task);
    batches.emplace_back(entry->second).tasks = {task};
  }
  return batches;
}

}  // namespace

std::vector<double> task_seconds(const Outline& outline, const Settings& settings,
                                 const std::vector<Task>& tasks) {
  std::vector<double> seconds;
  for (const Batch& batch : lone_batches(outline, settings, tasks)) seconds.push_back(batch.seconds);
  return seconds;
}

std::vector<Batch> batches_of(const Outline& outline, const Settings& settings,
                              const std::vector<Task>& tasks) {
  std::vector batches = lone_batches(outline, settings, tasks);
  const Features shape = shape_of(outline);
  if (shape.width() < kFeaturesWorthSharing || !is_wide(shape.rows, shape.width())) return batches;
  std::map<std::pair<int, int>, Batch> by_fold;
  for (const Batch& lone : std::exchange(batches, {})) {
    const Task& task = lone.tasks.front();
    Batch& batch = by_fold[{task.repeat, task.fold}];
    batch.tasks.push_back(task);
    batch.seconds += lone.seconds;
  }
  for (auto& [fold, batch] : by_fold) batches.push_back(std::move(batch));
  return batches;
}

}  // namespace kernel_smote
