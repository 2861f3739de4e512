#include "search/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "search/race.hpp"

namespace kernel_smote {
namespace {

// The rest of the progress is the refit.
constexpr double kSearchShare = 0.95;

constexpr double kUnsearched = std::numeric_limits<double>::quiet_NaN();
// What one cell costs when it is fitted alone.
constexpr double kShareOfPath = 0.35;

Choice search_in_full(Trials& trials, Selection selection, const Progress& progress) {
  SearchResult result{.scores = {kUnsearched}, .chosen = {0}, .fits = {}};
  if (trials.grid().size() > 1) result = search(trials, selection, progress);
  Choice choice{.scores = result.scores, .chosen = result.chosen};
  const Lesson& lesson = trials.lesson();
  for (int fold = 0; lesson.wants_held_out && fold < trials.count(); ++fold) {
    Trainer& trainer = trials.trainer(fold);
    const Partition& partition = trials.partition(fold);
    const std::vector fits =
        result.fits.empty() ? fit_cells(trainer, trials.grid(), result.chosen) : result.fits[fold];
    choice.inner_scores.add(lesson.rows, partition, trainer.test_scores(fits),
                            trainer.training_scores(fits, anchors_of(lesson.rows, partition)));
  }
  return choice;
}

// The inner trainers are gone when this returns, so that the refit has all the memory.
Choice choose_cells(const Trainable& learner, const Lesson& lesson, const Grid& grid, Selection selection,
                    const Progress& progress) {
  if (grid.size() == 1 && !lesson.wants_held_out) return {.scores = {kUnsearched}, .chosen = {0}};
  const Partitions inner = lesson.inner();
  const std::vector counts = tally(lesson.rows.labels, lesson.rows.classes);
  const std::vector heats = plan_race(*lesson.job.settings, std::vector<double>(counts.begin(), counts.end()),
                                      inner.count, grid.size(), selection.cells);
  if (!heats.empty()) return race(learner, lesson, grid, inner, heats, progress);
  Trials trials(learner, lesson, grid, inner);
  return search_in_full(trials, selection, progress);
}

std::vector<Heat> expected_heats(const Job& job, std::span<const double> class_rows, const Grid& grid) {
  return plan_race(*job.settings, class_rows, job.settings->inner_folds, grid.size(), 1);
}

}  // namespace

Tuned tune(const Trainable& learner, const Lesson& lesson, Selection selection, const Progress& progress) {
  const Grid grid(learner.axes(lesson.job));
  const auto [scores, chosen, inner_scores, race_rows] =
      choose_cells(learner, lesson, grid, selection, part_of(progress, 0, kSearchShare));

  std::set<int> paths;
  for (const int cell : chosen) paths.insert(grid.path_of(cell));
  Tuned tuned;
  tuned.trainer =
      learner.prepare(lesson.job, {{.paths = length(paths)}, lesson.rows, {}, lesson.final_random()});
  tuned.fits = fit_cells(*tuned.trainer, grid, chosen);
  // A hard margin may hold on every inner partition and still fail on all rows. If the grid has finite costs
  // too, the fit at the solver's highest cost then stands in.
  if (std::ranges::any_of(tuned.fits, &CellFit::inseparable)) {
    if (std::isinf(grid.axes().front().values.front())) refuse_hard_margin();
    ++lesson.job.counts->inseparable_cells;
  }
  if (lesson.wants_held_out) tuned.held_out = inner_scores.on_scale_of(*tuned.trainer, tuned.fits);
  tuned.tuning = {static_cast<const FitSize&>(tuned.fits.front()),
                  {},
                  grid.axes(),
                  grid.cells(),
                  scores,
                  chosen,
                  grid.on_edge(chosen.front())};
  if (grid.size() > 1) tuned.tuning.race_rows = race_rows;
  return tuned;
}

int tuning_rounds(const Trainable& learner, const Job& job, std::span<const double> class_rows) {
  return length(expected_heats(job, class_rows, Grid(learner.axes(job))));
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
  std::vector heats = expected_heats(job, class_rows, grid);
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
