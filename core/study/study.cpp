#include "study/study.hpp"

#include <functional>
#include <utility>

#include "data/checks.hpp"
#include "error.hpp"
#include "explain/importance.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "learn/methods.hpp"
#include "model/predict.hpp"
#include "solve/low_rank/part_encoder.hpp"
#include "stats/calibration.hpp"
#include "validate/rows.hpp"
#include "validate/validation.hpp"

namespace kernel_smote {
namespace {

// The seed's stream 0 draws the outer folds. No stream depends on the method, so all methods meet the same
// inner folds.
Random fold_stream(const Settings& settings, const Task& task) {
  return Random(settings.seed).stream(1).stream(task.repeat).stream(task.fold);
}

// Each scored row stands for its class's share of `rows`.
std::vector<double> weights_within(const LabelledRows& rows, std::span<const int> scored_labels) {
  const std::vector in_all = tally(rows.labels, rows.classes);
  const std::vector scored = tally(scored_labels, rows.classes);
  std::vector<double> weights;
  for (const int label : scored_labels) weights.push_back(static_cast<double>(in_all[label]) / scored[label]);
  return weights;
}

// What a call's tasks work with.
struct Bench {
  PartEncoder encoder{};
  Relay relay{};
};

// Moves the bias, so that the model's threshold stays at 0.
void serve_aim(const Aim& aim, const Dataset& dataset, Trained& trained) {
  auto& [rows, scores, weights] = trained.out_of_fold;
  if (rows.empty()) throw Error("bad-settings", "A cost ratio or a share to flag needs two classes.");
  const double threshold = threshold_for(aim, scores, pick(dataset.labels, rows), weights);
  trained.model.stages.front().machines.front().bias -= threshold;
  for (double& score : scores) score -= threshold;
}

Trained fit(const Study& study, const Task& task, const LabelledRows& rows, Random random, Bench& bench,
            const Progress& progress) {
  const Dataset& dataset = study.dataset();
  const std::vector quotas = training_quotas(tally(rows.labels, rows.classes), study.settings());
  const Method& method = method_named(task.method);
  const Aim& aim = study.settings().aim;
  Lesson lesson{.job = job_for(dataset, study.settings(), method, task.kernel),
                .rows = subset(rows, draw_rows(rows, dataset.groups, quotas, random.stream(0))),
                .random = random.stream(1),
                .wants_held_out = study.settings().calibrates || aim.is_set()};
  lesson.job.encoder = &bench.encoder;
  lesson.job.relay = &bench.relay;
  check_every_class_occurs(lesson.rows);
  Trained trained = tune_and_fit(*method.learner, std::move(lesson), progress);
  trained.out_of_fold.weights = weights_within(rows, pick(dataset.labels, trained.out_of_fold.rows));
  if (aim.is_set()) serve_aim(aim, dataset, trained);
  return trained;
}

Trained fit_all_rows(const Study& study, const Task& task, Bench& bench, const Progress& progress) {
  return fit(study, task, all_rows(study.dataset()), Random(study.settings().seed).stream(2), bench,
             progress);
}

struct FittedFold {
  Trained trained;
  LabelledRows test;
};

// The one way from a task to its model, whatever is then asked of that.
FittedFold fit_partition(const Study& study, const Task& task, Bench& bench, const Progress& progress) {
  const LabelledRows rows = all_rows(study.dataset());
  const Partition partition = outer_partitions(study.dataset(), study.settings(), task.repeat).at(task.fold);
  LabelledRows test = subset(rows, partition.test);
  check_every_class_occurs(test);
  return {.trained = fit(study, task, subset(rows, partition.train), fold_stream(study.settings(), task),
                         bench, progress),
          .test = std::move(test)};
}

FoldResult tested(const Study& study, FittedFold fold) {
  const Dataset& dataset = study.dataset();
  auto& [trained, test] = fold;
  const Prediction prediction = predict(trained.model, dataset.features, test.rows);
  FoldResult result{prediction,
                    score(test.labels, prediction, test.classes, study.settings().aim),
                    std::move(test.rows),
                    {},
                    std::move(trained.tuning),
                    trained.counts};
  if (const auto& [rows, scores, weights] = trained.out_of_fold; !rows.empty()) {
    result.probabilities =
        probabilities(calibrate(scores, pick(dataset.labels, rows), weights), prediction.scores);
  }
  return result;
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

}  // namespace

Study::Study(Dataset dataset, Settings settings)
    : dataset_(std::move(dataset)), settings_(std::move(settings)) {
  check_dataset(dataset_);
  check_settings(settings_);
}

Trained Study::fit_fold(const Task& task, const Progress& progress) const {
  Bench bench;
  return fit_partition(*this, task, bench, progress).trained;
}

FoldResult Study::evaluate(const Task& task, const Progress& progress) const {
  return std::move(evaluate_all({task}, progress).front());
}

std::vector<FoldResult> Study::evaluate_all(const std::vector<Task>& tasks, const Progress& progress) const {
  SteadyProgress steady(progress);
  Bench bench;
  std::vector<FoldResult> results;
  const Progress of_task = [&](double share) { steady((length(results) + share) / length(tasks)); };
  results.reserve(tasks.size());
  for (const Task& task : tasks) results.push_back(tested(*this, fit_partition(*this, task, bench, of_task)));
  return results;
}

std::vector<double> Study::importance(const Task& task, const Progress& progress) const {
  SteadyProgress steady(progress);
  const Progress whole = std::ref(steady);
  Bench bench;
  const auto [trained, test] = fit_partition(*this, task, bench, part_of(whole, 0, 0.5));
  return permutation_importance(trained.model, dataset_.features, test,
                                fold_stream(settings_, task).stream(2), part_of(whole, 0.5, 1));
}

Trained Study::train(const Task& task, const Progress& progress) const {
  return train_after(task, {}, progress);
}

Round Study::run_share(const Task& task, const std::vector<Round>& done, Share share,
                       const Progress& progress) const {
  SteadyProgress steady(progress);
  Bench bench{.relay = Relay(done)};
  return bench.relay.take_share(share, [&] {
    if (task.fold == Task::kAllRows) {
      fit_all_rows(*this, task, bench, std::ref(steady));
    } else {
      fit_partition(*this, task, bench, std::ref(steady));
    }
  });
}

FoldResult Study::evaluate_after(const Task& task, const std::vector<Round>& done,
                                 const Progress& progress) const {
  SteadyProgress steady(progress);
  Bench bench{.relay = Relay(done)};
  return tested(*this, fit_partition(*this, task, bench, std::ref(steady)));
}

Trained Study::train_after(const Task& task, const std::vector<Round>& done, const Progress& progress) const {
  SteadyProgress steady(progress);
  Bench bench{.relay = Relay(done)};
  return fit_all_rows(*this, task, bench, std::ref(steady));
}

}  // namespace kernel_smote
