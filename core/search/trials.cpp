#include "search/trials.hpp"

#include <map>
#include <utility>

#include "model/machine_scores.hpp"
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

std::vector<TriedCell> try_cells(Trainer& trainer, const Grid& grid, std::span<const int> cells,
                                 int classes) {
  std::vector fits = fit_cells(trainer, grid, cells);
  const Eigen::MatrixXd scores = trainer.test_scores(fits);
  std::vector<TriedCell> tried(fits.size());
  for (int i = 0; i < length(fits); ++i) {
    const Eigen::Index machines = length(fits[i].machines);
    tried[i].scores = scores.middleCols(i * machines, machines);
    tried[i].prediction = decide(fits[i].machines, tried[i].scores, classes);
    tried[i].fit = std::move(fits[i]);
  }
  return tried;
}

std::unique_ptr<Trainer> prepare_trial(const Trainable& learner, const Lesson& lesson,
                                       const Partition& partition, int index, TrainerUse use) {
  Job job = lesson.job;
  job.sampled_share = 1.0 * length(partition.train) / length(lesson.rows.rows);
  return learner.prepare(job, {use, subset(lesson.rows, partition.train),
                               pick(lesson.rows.rows, partition.test), lesson.inner_random(index)});
}

Trials::Trials(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& partitions)
    : learner_(&learner), lesson_(&lesson), grid_(&grid), trainers_(partitions.count) {
  for (int fold = 0; fold < partitions.count; ++fold) partitions_.push_back(partitions.at(fold));
}

Trainer& Trials::trainer(int fold) {
  if (!trainers_[fold]) {
    trainers_[fold] = prepare_trial(*learner_, *lesson_, partitions_[fold], fold,
                                    {.alive = count(), .paths = grid_->paths()});
  }
  return *trainers_[fold];
}

}  // namespace kernel_smote
