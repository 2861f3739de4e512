#include <utility>

#include "learn/learner.hpp"
#include "search/tuning.hpp"

namespace kernel_smote {
namespace {

class Searched final : public Learner {
 public:
  explicit Searched(std::shared_ptr<const Trainable> trainable) : trainable_(std::move(trainable)) {}

  [[nodiscard]] std::vector<Axis> axes(const Job& job) const override { return trainable_->axes(job); }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    Tuned tuned = tune(*trainable_, lesson, {}, progress);
    CellFit& best = tuned.fits.front();
    return {.stage = tuned.trainer->stage(std::move(best.machines)),
            .tuning = std::move(tuned.tuning),
            .held_out = std::move(tuned.held_out),
            .support_rows = std::move(best.support_rows)};
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    return tuning_seconds(*trainable_, job, class_rows);
  }

  [[nodiscard]] int rounds(const Job& job, std::span<const double> class_rows) const override {
    return tuning_rounds(*trainable_, job, class_rows);
  }

 private:
  std::shared_ptr<const Trainable> trainable_;
};

}  // namespace

std::shared_ptr<const Learner> searched(std::shared_ptr<const Trainable> trainable) {
  return std::make_shared<Searched>(std::move(trainable));
}

}  // namespace kernel_smote
