#include "search/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <utility>

namespace kernel_smote {
namespace {

// The rest of the progress is the refit.
constexpr double kSearchShare = 0.95;

struct Choice {
  SearchResult result;
  std::optional<InnerScores> inner_scores;
};

// The inner trainers are gone when this returns, so that the refit has all the memory.
Choice choose_cells(const Trainable& learner, const Lesson& lesson, const Grid& grid, Selection selection,
                    const Progress& progress) {
  Choice choice{.result = {.scores = {std::numeric_limits<double>::quiet_NaN()}, .chosen = {0}, .fits = {}},
                .inner_scores = {}};
  if (grid.size() == 1 && !lesson.wants_held_out) return choice;
  Trials trials(learner, lesson, grid, lesson.inner());
  SearchResult& result = choice.result;
  if (grid.size() > 1) result = search(trials, all_indexes(grid.size()), selection, progress);
  if (!lesson.wants_held_out) return choice;
  std::vector fits = std::move(result.fits);
  while (length(fits) < trials.count())
    fits.push_back(fit_cells(trials.trainer(length(fits)), grid, result.chosen));
  choice.inner_scores.emplace(trials, fits);
  return choice;
}

}  // namespace

Tuned tune(const Trainable& learner, const Lesson& lesson, Selection selection, const Progress& progress) {
  const Grid grid(learner.axes(lesson.job));
  const auto [result, inner_scores] =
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
  return tuned;
}

double tuning_seconds(const Trainable& learner, const Job& job, std::span<const double> class_rows) {
  return job.settings->inner_folds * Grid(learner.axes(job)).paths() * learner.path_seconds(job, class_rows);
}

}  // namespace kernel_smote
