#include "learn/training.hpp"

#include <numeric>
#include <utility>

#include "indexes.hpp"
#include "learn/hierarchy.hpp"
#include "learn/learner.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// The rows that reach a stage, labelled by their branch.
LabelledRows rows_of_stage(const StagePlan& plan, const LabelledRows& training) {
  std::vector branch_of_class(training.classes, -1);
  for (int branch = 0; branch < length(plan.branches); ++branch) {
    for (const int label : plan.branches[branch]) branch_of_class[label] = branch;
  }
  const LabelledRows relabelled{.rows = training.rows,
                                .labels = pick(branch_of_class, training.labels),
                                .classes = length(plan.branches)};
  return subset(relabelled,
                indexes_where(length(training.rows), [&](int i) { return relabelled.labels[i] >= 0; }));
}

bool has_one_stage(const Job& job, std::span<const double> class_rows) {
  return job.settings->multiclass != "tree" || class_rows.size() == 2;
}

void add_stage(const StagePlan& plan, const Lesson& lesson, Learnt learnt, Trained& trained) {
  if (trained.model.stages.empty()) trained.support_rows = std::move(learnt.support_rows);
  if (lesson.wants_held_out) {
    const auto scores = learnt.held_out.scores.col(0);
    trained.out_of_fold = {.rows = pick(lesson.rows.rows, learnt.held_out.positions),
                           .scores = {scores.begin(), scores.end()},
                           .weights = {}};
  }
  trained.model.stages.emplace_back(std::move(learnt.stage)).outcomes = plan.outcomes;
  trained.tuning.emplace_back(std::move(learnt.tuning)).outcomes = plan.branches;
}

}  // namespace

Trained tune_and_fit(const Learner& learner, Lesson lesson, const Progress& progress) {
  Trained trained;
  lesson.job.counts = &trained.counts;
  trained.model.classes = lesson.rows.classes;

  const std::vector plans = plan_stages(*lesson.job.settings, lesson.job.dataset->features, lesson.rows);
  std::vector<Lesson> stages;
  // Work grows about with the square of the rows.
  std::vector<double> work_before{0};
  for (const StagePlan& plan : plans) {
    stages.push_back({.job = lesson.job,
                      .rows = rows_of_stage(plan, lesson.rows),
                      .random = lesson.random.stream(length(stages)),
                      .wants_held_out = lesson.wants_held_out && lesson.rows.classes == 2});
    const double rows = length(stages.back().rows.rows);
    work_before.push_back(work_before.back() + rows * rows);
  }
  for (int s = 0; s < length(plans); ++s) {
    const Progress own =
        part_of(progress, work_before[s] / work_before.back(), work_before[s + 1] / work_before.back());
    add_stage(plans[s], stages[s], learner.learn(stages[s], own), trained);
  }
  return trained;
}

int training_rounds(const Learner& learner, const Job& job, std::span<const double> class_rows) {
  // A later stage's rounds would have every worker refit the stages before.
  return has_one_stage(job, class_rows) ? learner.rounds(job, class_rows) : 0;
}

double training_seconds(const Learner& learner, const Job& job, std::span<const double> class_rows) {
  if (has_one_stage(job, class_rows)) return learner.seconds(job, class_rows);
  // As if every stage halved its rows.
  double seconds = 0;
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  for (int stages = 1; stages < length(class_rows); stages *= 2) {
    seconds += stages * learner.seconds(job, std::vector(2, rows / stages / 2));
  }
  return seconds;
}

}  // namespace kernel_smote
