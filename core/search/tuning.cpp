#include "search/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <utility>

#include "search/race.hpp"

namespace kernel_smote {
namespace {

// The rest of the progress is the refit.
constexpr double kSearchShare = 0.95;

// What one cell costs when it is fitted alone.
constexpr double kShareOfPath = 0.35;

struct Choice {
  SearchResult result{.scores = {std::numeric_limits<double>::quiet_NaN()}, .chosen = {0}, .fits = {}};
  std::vector<int> race_rows;
  std::optional<InnerScores> inner_scores;
};

// The inner trainers are gone when this returns, so that the refit has all the memory.
Choice choose_cells(const Trainable& learner, const Lesson& lesson, const Grid& grid, Selection selection,
                    const Progress& progress) {
  Choice choice;
  if (grid.size() == 1 && !lesson.wants_held_out) return choice;
  const Partitions inner = lesson.inner();
  const std::vector counts = tally(lesson.rows.labels, lesson.rows.classes);
  const std::vector heats = plan_race(*lesson.job.settings, std::vector<double>(counts.begin(), counts.end()),
                                      inner.count, grid.size(), selection.cells);
  std::unique_ptr<Trials> trials;
  if (heats.empty()) {
    trials = std::make_unique<Trials>(learner, lesson, grid, inner);
    if (grid.size() > 1) choice.result = search(*trials, all_indexes(grid.size()), selection, progress);
  } else {
    Race raced = race(learner, lesson, grid, inner, heats, selection, progress);
    trials = std::move(raced.trials);
    choice.result = std::move(raced.result);
    choice.race_rows = std::move(raced.rows);
  }
  if (!lesson.wants_held_out) return choice;
  std::vector fits = std::move(choice.result.fits);
  while (length(fits) < trials->count()) {
    fits.push_back(fit_cells(trials->trainer(length(fits)), grid, choice.result.chosen));
  }
  choice.inner_scores.emplace(*trials, fits);
  return choice;
}

}  // namespace

Tuned tune(const Trainable& learner, const Lesson& lesson, Selection selection, const Progress& progress) {
  const Grid grid(learner.axes(lesson.job));
  const auto [result, race_rows, inner_scores] =
      choose_cells(learner, lesson, grid, selection, part_of(progress, 0, kSearchShare));

  std::set<int> paths;
  for (const int cell : result.chosen) paths.insert(grid.path_of(cell));
  Tuned tuned;
  tuned.trainer = learner.prepare(
      lesson.job,
      {.training = lesson.rows, .test = {}, .random = lesson.final_random(), .paths = length(paths)});
  tuned.fits = fit_cells(*tuned.trainer, grid, result.chosen);
  // A hard margin may hold on every inner partition and still fail on all rows. If the grid has finite costs
  // too, the fit at the solver's highest cost then stands in.
  if (std::ranges::any_of(tuned.fits, &CellFit::inseparable)) {
    if (std::isinf(grid.axes().front().values.front())) refuse_hard_margin();
    ++lesson.job.counts->inseparable_cells;
  }
  if (inner_scores) tuned.held_out = inner_scores->on_scale_of(*tuned.trainer, tuned.fits);
  tuned.tuning = {static_cast<const FitSize&>(tuned.fits.front()),
                  {},
                  grid.axes(),
                  grid.cells(),
                  result.scores,
                  result.chosen,
                  grid.on_edge(result.chosen.front())};
  if (grid.size() > 1) tuned.tuning.race_rows = race_rows;
  return tuned;
}

double tuning_seconds(const Trainable& learner, const Job& job, std::span<const double> class_rows) {
  const Grid grid(learner.axes(job));
  const int folds = job.settings->inner_folds;
  const auto path_seconds = [&](double share) {
    Job sampled = job;
    sampled.sampled_share = share;
    std::vector rows(class_rows.begin(), class_rows.end());
    for (double& count : rows) count *= share;
    return learner.path_seconds(sampled, rows);
  };
  std::vector heats = plan_race(*job.settings, class_rows, folds, grid.size(), 1);
  if (heats.empty()) heats = {{.train_share = 1, .test_share = 1, .partitions = folds, .survivors = 1}};
  double seconds = kShareOfPath * path_seconds(1);
  double paths = grid.size() > 1 ? grid.paths() : kShareOfPath;
  for (const Heat& heat : heats) {
    seconds += paths * heat.partitions * path_seconds(heat.train_share * (folds - 1) / folds);
    paths = std::min(paths, kShareOfPath * heat.survivors);
  }
  return seconds;
}

}  // namespace kernel_smote
