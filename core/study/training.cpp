#include "study/training.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <utility>

#include "study/combination.hpp"
#include "study/grid.hpp"
#include "study/hierarchy.hpp"
#include "study/inner_splits.hpp"
#include "study/search.hpp"
#include "study/split.hpp"

namespace kernel_smote {
namespace {

// The rest of a stage's progress is its refit.
constexpr double kSearchShare = 0.95;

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

struct Choice : SearchResult {
  // A column for each machine of each chosen cell, if needed.
  Eigen::MatrixXd out_of_fold;
};

Choice choose_cells(const Job& job, const Grid& grid, const LabelledRows& rows, Random random, Keep keep,
                    const Progress& progress) {
  const AfterFit after_fit = job.method->after_fit;
  const bool needs_scores = keep == Keep::kModelAndOutOfFold || after_fit == AfterFit::kMoveThreshold ||
                            after_fit == AfterFit::kBlend;
  Choice choice{{.scores = {std::numeric_limits<double>::quiet_NaN()}, .chosen = {0}}, {}};
  if (grid.size() == 1 && !needs_scores) return choice;
  InnerSplits splits(job, rows, random);
  if (grid.size() > 1) choice = {search(job, grid, splits, progress), {}};
  if (needs_scores) choice.out_of_fold = splits.out_of_fold_scores(grid, choice.chosen);
  return choice;
}

// A hard margin may hold on every inner split and still fail on all rows. If the grid has finite costs too,
// the fit at kHardMarginCost then stands in.
std::vector<CellFit> refit(Split& split, const Grid& grid, const Choice& choice) {
  std::vector fits = split.fit(grid, choice.chosen);
  if (std::ranges::any_of(fits, &CellFit::inseparable) && std::isinf(grid.cells().front().c))
    refuse_hard_margin();
  return fits;
}

void add_stage(const Job& job, const StagePlan& plan, const LabelledRows& rows, Random random, Keep keep,
               const Progress& progress, Trained& trained) {
  const Grid grid(job);
  const Choice choice = choose_cells(job, grid, rows, random.stream(0), keep, progress);
  CacheBudget budget(job, length(rows.rows));
  // Kept distances pay off only over several kernels.
  if (choice.chosen.size() == 1) budget.least_gram_bytes += std::exchange(budget.measures.bytes, 0);
  Split split(job, rows, {}, random.stream(1), budget);
  const std::vector fits = refit(split, grid, choice);
  if (std::ranges::any_of(fits, &CellFit::inseparable)) ++job.counts->inseparable_cells;

  std::vector machines = fits.front().machines;
  for (int m = 0; m < length(machines) && choice.out_of_fold.size() > 0; ++m) {
    const Eigen::MatrixXd scores =
        choice.out_of_fold(Eigen::placeholders::all, Eigen::seqN(m, length(fits), length(machines)));
    const Combination combination =
        fit_combination(job.method->after_fit, scores, sides_of(machines[m], rows.labels));
    machines[m] = combine(fits, m, combination);
    if (keep == Keep::kModelAndOutOfFold) {
      const Eigen::VectorXd combined = (scores * combination.weights).array() + combination.shift;
      trained.out_of_fold = {.rows = rows.rows, .scores = {combined.begin(), combined.end()}, .weights = {}};
    }
  }
  if (trained.model.stages.empty()) trained.support_rows = fits.front().support_rows;
  trained.model.stages.push_back(split.stage(std::move(machines)));
  trained.model.stages.back().outcomes = plan.outcomes;
  trained.tuning.push_back({static_cast<const FitSize&>(fits.front()), plan.branches, grid.cells(),
                            choice.scores, choice.chosen, grid.on_edge(choice.chosen.front())});
}

}  // namespace

Trained tune_and_fit(Job job, const LabelledRows& training, Random random, Keep keep,
                     const Progress& progress) {
  const std::vector plans = plan_stages(*job.settings, job.dataset->features, training);
  std::vector<LabelledRows> stage_rows;
  // Work grows about with the square of the rows.
  std::vector<double> work_before{0};
  for (const StagePlan& plan : plans) {
    const double rows = length(stage_rows.emplace_back(rows_of_stage(plan, training)).rows);
    work_before.push_back(work_before.back() + rows * rows);
  }
  Trained trained;
  job.counts = &trained.counts;
  trained.model.classes = training.classes;
  for (int s = 0; s < length(plans); ++s) {
    const Progress stage_progress = [&](double share) {
      progress(std::lerp(work_before[s], work_before[s + 1], kSearchShare * share) / work_before.back());
    };
    add_stage(job, plans[s], stage_rows[s], random.stream(s), keep, stage_progress, trained);
  }
  return trained;
}

}  // namespace kernel_smote
