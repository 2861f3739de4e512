#include "learn/moved_threshold.hpp"

#include <functional>
#include <utility>

#include "indexes.hpp"
#include "learn/contests.hpp"
#include "stats/metric_shift.hpp"

namespace kernel_smote {
namespace {

using ShiftBySettings =
    std::function<double(const Settings&, std::span<const double> scores, std::span<const double> signs)>;

class MovedThreshold final : public Learner {
 public:
  MovedThreshold(std::shared_ptr<const Learner> learner, ShiftBySettings rule)
      : learner_(std::move(learner)), rule_(std::move(rule)) {}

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
          rule_(*lesson.job.settings, pick(std::vector(scores.begin(), scores.end()), sides.positions),
                sides.signs);
      machine.bias += shift;
      scores.array() += shift;
    }
    return learnt;
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    return learner_->seconds(job, class_rows);
  }

  [[nodiscard]] int rounds(const Job& job, std::span<const double> class_rows) const override {
    return learner_->rounds(job, class_rows);
  }

 private:
  std::shared_ptr<const Learner> learner_;
  ShiftBySettings rule_;
};

}  // namespace

std::shared_ptr<const Learner> with_threshold(std::shared_ptr<const Learner> learner, ShiftRule rule) {
  return std::make_shared<MovedThreshold>(
      std::move(learner),
      [rule](const Settings& /*settings*/, auto scores, auto signs) { return rule(scores, signs); });
}

std::shared_ptr<const Learner> with_tuned_threshold(std::shared_ptr<const Learner> learner) {
  return std::make_shared<MovedThreshold>(std::move(learner),
                                          [](const Settings& settings, auto scores, auto signs) {
                                            return best_shift_for(settings.metric, scores, signs);
                                          });
}

}  // namespace kernel_smote
