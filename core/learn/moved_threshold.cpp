#include "learn/moved_threshold.hpp"

#include <utility>

#include "indexes.hpp"
#include "learn/contests.hpp"

namespace kernel_smote {
namespace {

class MovedThreshold final : public Learner {
 public:
  MovedThreshold(std::shared_ptr<const Learner> learner, ShiftRule rule)
      : learner_(std::move(learner)), rule_(rule) {}

  [[nodiscard]] std::vector<Axis> axes(const Job& job) const override { return learner_->axes(job); }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    Lesson scored = lesson;
    scored.wants_held_out = true;
    Learnt learnt = learner_->learn(scored, progress);
    const std::vector labels = pick(lesson.rows.labels, learnt.held_out.positions);
    for (int m = 0; Machine& machine : learnt.stage.machines) {
      auto scores = learnt.held_out.scores.col(m++);
      const Sides sides = sides_of(machine, labels);
      const double shift =
          rule_(pick(std::vector(scores.begin(), scores.end()), sides.positions), sides.signs);
      machine.bias += shift;
      scores.array() += shift;
    }
    return learnt;
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    return learner_->seconds(job, class_rows);
  }

 private:
  std::shared_ptr<const Learner> learner_;
  ShiftRule rule_;
};

}  // namespace

std::shared_ptr<const Learner> with_threshold(std::shared_ptr<const Learner> learner, ShiftRule rule) {
  return std::make_shared<MovedThreshold>(std::move(learner), rule);
}

}  // namespace kernel_smote
