#include "search/trials.hpp"

#include <map>
#include <utility>

#include "validate/rows.hpp"

namespace kernel_smote {

std::vector<CellFit> fit_cells(Trainer& trainer, const Grid& grid, std::span<const int> cells) {
  std::map<int, std::map<int, int>> paths;
  for (int place = 0; place < length(cells); ++place) paths[grid.path_of(cells[place])][cells[place]] = place;
  std::vector<CellFit> fitted(cells.size());
  for (const auto& [path, place_of_cell] : paths) {
    std::vector<Cell> along;
    for (const auto& [cell, place] : place_of_cell) along.push_back(grid.cells()[cell]);
    std::vector fits = trainer.fit(along);
    for (int i = 0; const auto& [cell, place] : place_of_cell) fitted[place] = std::move(fits[i++]);
  }
  return fitted;
}

Trials::Trials(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& partitions)
    : learner_(&learner), lesson_(&lesson), grid_(&grid), trainers_(partitions.count) {
  for (int fold = 0; fold < partitions.count; ++fold) partitions_.push_back(partitions.at(fold));
}

Trainer& Trials::trainer(int fold) {
  if (!trainers_[fold]) {
    Job job = lesson_->job;
    job.sampled_share = 1.0 * length(partitions_[fold].train) / length(lesson_->rows.rows);
    trainers_[fold] = learner_->prepare(job, {.training = subset(lesson_->rows, partitions_[fold].train),
                                              .test = pick(lesson_->rows.rows, partitions_[fold].test),
                                              .random = lesson_->inner_random(fold),
                                              .alive = count(),
                                              .paths = grid_->paths()});
  }
  return *trainers_[fold];
}

}  // namespace kernel_smote
