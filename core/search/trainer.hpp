#pragma once

// What the search asks of a learner.

#include <Eigen/Core>
#include <memory>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "search/cell.hpp"
#include "search/job.hpp"

namespace kernel_smote {

// A stage's machines at one cell. They mean something only to the trainer that fitted them.
struct CellFit : FitSize {
  std::vector<Machine> machines;
  // A hard margin was asked for, and there is none.
  bool inseparable = false;
  // Rows of the data set that have a multiplier, once for each machine.
  std::vector<int> support_rows;
};

// Everything that is fitted on one set of training rows. The test rows are only ever encoded and scored, so
// nothing can leak from them. Scores have a column for each machine of each fit.
class Trainer {
 public:
  Trainer() = default;
  Trainer(const Trainer&) = delete;
  Trainer(Trainer&&) = delete;
  Trainer& operator=(const Trainer&) = delete;
  Trainer& operator=(Trainer&&) = delete;
  virtual ~Trainer() = default;

  // One fit for each of some cells that differ only on the first axis, and ascend on it.
  virtual std::vector<CellFit> fit(std::span<const Cell> path) = 0;

  virtual Eigen::MatrixXd test_scores(std::span<const CellFit> fits) = 0;

  // For a few positions among the training rows.
  virtual Eigen::MatrixXd training_scores(std::span<const CellFit> fits, std::span<const int> positions) = 0;

  // Positions among the test rows of those that every fit on this cell's path must score by its bias alone.
  virtual std::vector<int> out_of_reach(const Cell& /*cell*/) { return {}; }

  // A stage that stands alone. Its outcomes are left empty.
  [[nodiscard]] virtual Stage stage(std::vector<Machine> machines) const = 0;
};

// What is to become of a trainer, so that it can size its caches.
struct TrainerUse {
  // How many trainers share the task's memory with this one, itself included.
  int alive = 1;
  // How many paths it will be asked for, at most.
  int paths = 1;
};

struct TrainingPart : TrainerUse {
  LabelledRows training;
  // Rows of the data set.
  std::vector<int> test;
  Random random;
};

// A way of training whose parameters the search can choose.
class Trainable {
 public:
  Trainable() = default;
  Trainable(const Trainable&) = delete;
  Trainable(Trainable&&) = delete;
  Trainable& operator=(const Trainable&) = delete;
  Trainable& operator=(Trainable&&) = delete;
  virtual ~Trainable() = default;

  // Along the first, a fit may start from the one before.
  [[nodiscard]] virtual std::vector<Axis> axes(const Job& job) const = 0;

  [[nodiscard]] virtual std::unique_ptr<Trainer> prepare(const Job& job, const TrainingPart& part) const = 0;

  // Seconds on one core to fit and test one path, on so many training rows of each class.
  [[nodiscard]] virtual double path_seconds(const Job& job, std::span<const double> class_rows) const = 0;

  // How far a cell's path lies from where good ones usually do. It only orders the search.
  [[nodiscard]] virtual double remoteness(const Job& /*job*/, const Cell& /*cell*/) const { return 0; }

  // Whether a fit on this cell's path ends in the same place wherever it starts.
  [[nodiscard]] virtual bool is_convex(const Job& /*job*/, const Cell& /*cell*/) const { return true; }
};

}  // namespace kernel_smote
