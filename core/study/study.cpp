#include "study/study.hpp"

#include <functional>
#include <utility>

#include "explain/importance.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"
#include "study/checks.hpp"
#include "study/split_encoder.hpp"
#include "study/training.hpp"
#include "validate/fold_plan.hpp"
#include "validate/folds.hpp"

namespace kernel_smote {
namespace {

// The seed's stream 0 draws the outer folds. No stream depends on the method, so all methods meet the same
// inner folds.
Random fold_stream(const Settings& settings, const Task& task) {
  return Random(settings.seed).stream(1).stream(task.repeat).stream(task.fold);
}

Trained fit(const Study& study, const Task& task, const LabelledRows& rows, Random random, Keep keep,
            SplitEncoder& encoder, const Progress& progress) {
  const Dataset& dataset = study.dataset();
  const LabelledRows training = cap_rows(rows, dataset.groups, study.settings().max_train, random.stream(0));
  check_every_class_occurs(training);
  const Job job{.dataset = &dataset,
                .settings = &study.settings(),
                .method = &method_named(task.method),
                .family = &kernel_family(task.kernel),
                .encoder = &encoder,
                .counts = nullptr};
  return tune_and_fit(job, training, random.stream(1), keep, progress);
}

// Repeats the last progress at every heartbeat, so that the caller can cancel by throwing.
class SteadyProgress {
 public:
  explicit SteadyProgress(const Progress& progress) : progress_(&progress) {}

  void operator()(double share) { (*progress_)(share_ = share); }

 private:
  const Progress* progress_;
  double share_ = 0;
  Heartbeat heartbeat_{[this] { (*progress_)(share_); }};
};

struct OuterSplit {
  LabelledRows training;
  LabelledRows test;
};

OuterSplit outer_split(const Study& study, const Task& task) {
  const LabelledRows rows = all_rows(study.dataset());
  const Folds folds = outer_folds(study.dataset(), study.settings(), task.repeat);
  OuterSplit split{.training = outside_fold(rows, folds, task.fold),
                   .test = inside_fold(rows, folds, task.fold)};
  check_every_class_occurs(split.test);
  return split;
}

}  // namespace

Study::Study(Dataset dataset, Settings settings)
    : dataset_(std::move(dataset)), settings_(std::move(settings)) {
  check_dataset(dataset_);
  check_settings(settings_);
}

Trained Study::fit_fold(const Task& task, const Progress& progress) const {
  SplitEncoder encoder;
  return fit(*this, task, outer_split(*this, task).training, fold_stream(settings_, task), Keep::kModel,
             encoder, progress);
}

FoldResult Study::evaluate(const Task& task, const Progress& progress) const {
  return std::move(evaluate_all({task}, progress).front());
}

std::vector<FoldResult> Study::evaluate_all(const std::vector<Task>& tasks, const Progress& progress) const {
  SteadyProgress steady(progress);
  SplitEncoder encoder;
  std::vector<FoldResult> results;
  for (const Task& task : tasks) {
    auto [training, test] = outer_split(*this, task);
    Trained trained = fit(*this, task, training, fold_stream(settings_, task), Keep::kModel, encoder,
                          [&](double share) { steady((length(results) + share) / length(tasks)); });
    const Prediction prediction = predict(trained.model, dataset_.features, test.rows);
    results.push_back({prediction, score(test.labels, prediction, test.classes), std::move(test.rows),
                       std::move(trained.tuning), trained.counts});
  }
  return results;
}

std::vector<double> Study::importance(const Task& task, const Progress& progress) const {
  SteadyProgress steady(progress);
  const Trained trained = fit_fold(task, [&](double share) { steady(share / 2); });
  return permutation_importance(trained.model, dataset_.features, outer_split(*this, task).test,
                                fold_stream(settings_, task).stream(2),
                                [&](double share) { steady((1 + share) / 2); });
}

Trained Study::train(const Task& task, const Progress& progress) const {
  SteadyProgress steady(progress);
  const Keep keep = dataset_.classes == 2 ? Keep::kModelAndOutOfFold : Keep::kModel;
  SplitEncoder encoder;
  Trained trained =
      fit(*this, task, all_rows(dataset_), Random(settings_.seed).stream(2), keep, encoder, std::ref(steady));
  const std::vector labels = pick(dataset_.labels, trained.out_of_fold.rows);
  const std::vector in_all = tally(dataset_.labels, dataset_.classes);
  const std::vector in_training = tally(labels, dataset_.classes);
  for (const int label : labels) {
    trained.out_of_fold.weights.push_back(static_cast<double>(in_all[label]) / in_training[label]);
  }
  return trained;
}

}  // namespace kernel_smote
