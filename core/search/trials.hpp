#pragma once

#include <memory>
#include <span>
#include <vector>

#include "data/prediction.hpp"
#include "search/grid.hpp"
#include "search/trainer.hpp"

namespace kernel_smote {

// One fit for each of `cells`, in their order. Cells of one path are fitted together.
std::vector<CellFit> fit_cells(Trainer& trainer, const Grid& grid, std::span<const int> cells);

struct TriedCell {
  CellFit fit;
  // Both of the trainer's test rows.
  Eigen::MatrixXd scores;
  Prediction prediction;
};

// The same, with what each fit says of the test rows.
std::vector<TriedCell> try_cells(Trainer& trainer, const Grid& grid, std::span<const int> cells, int classes);

// A trainer on the `index`th of some partitions of the lesson's rows.
std::unique_ptr<Trainer> prepare_trial(const Trainable& learner, const Lesson& lesson,
                                       const Partition& partition, int index, TrainerUse use);

// A learner's trainers on some partitions of a lesson. Each is prepared when first used, then kept.
class Trials {
 public:
  // `learner`, `lesson` and `grid` must outlive this.
  Trials(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& partitions);

  [[nodiscard]] const Trainable& learner() const { return *learner_; }
  [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] int count() const { return length(partitions_); }
  [[nodiscard]] const Partition& partition(int fold) const { return partitions_[fold]; }
  [[nodiscard]] std::vector<int> test_labels(int fold) const {
    return pick(lesson_->rows.labels, partitions_[fold].test);
  }

  Trainer& trainer(int fold);

 private:
  const Trainable* learner_;
  const Lesson* lesson_;
  const Grid* grid_;
  std::vector<Partition> partitions_;
  std::vector<std::unique_ptr<Trainer>> trainers_;
};

}  // namespace kernel_smote
