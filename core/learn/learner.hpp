#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "search/held_out.hpp"
#include "search/job.hpp"
#include "search/trainer.hpp"

namespace kernel_smote {

// What came of a lesson. The outcomes of the stage and of the tuning are left empty.
struct Learnt {
  Stage stage;
  StageTuning tuning;
  // If the lesson wants them: on the scale of the stage's own scores, with a column for each machine.
  HeldOut held_out;
  // Rows of the data set that have a multiplier.
  std::vector<int> support_rows{};
};

// A way of training one stage. Most are `searched`; one that has a better way to tune itself derives from
// this.
class Learner {
 public:
  Learner() = default;
  Learner(const Learner&) = delete;
  Learner(Learner&&) = delete;
  Learner& operator=(const Learner&) = delete;
  Learner& operator=(Learner&&) = delete;
  virtual ~Learner() = default;

  // What it tunes. Neither this nor `seconds` may read the features' values.
  [[nodiscard]] virtual std::vector<Axis> axes(const Job& job) const = 0;

  [[nodiscard]] virtual Learnt learn(const Lesson& lesson, const Progress& progress) const = 0;

  // About how long `learn` takes on one core, with so many rows of each class. No result depends on it.
  [[nodiscard]] virtual double seconds(const Job& job, std::span<const double> class_rows) const = 0;

  // How many times `learn` is expected to gather pieces. A wrong count only wastes time.
  [[nodiscard]] virtual int rounds(const Job& /*job*/, std::span<const double> /*class_rows*/) const {
    return 0;
  }
};

// The learner that fits the best cell of a search.
std::shared_ptr<const Learner> searched(std::shared_ptr<const Trainable> trainable);

}  // namespace kernel_smote
