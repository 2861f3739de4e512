#include "learn/baselines/trees.hpp"

#include <algorithm>
#include <utility>

#include "learn/baselines/contest_trees.hpp"
#include "learn/moved_threshold.hpp"

namespace kernel_smote {
namespace {

// Fitted to the benchmark's tables: one round's time for a row, a row's cell and a bin.
constexpr double kRoutingSeconds = 1e-8;
constexpr double kSummingSeconds = 1.2e-9;
constexpr double kScanningSeconds = 1.5e-9;

Axis rounds_axis() { return {.name = "rounds", .symbol = "Rounds", .values = {}}; }

// A machine is not asked about rows of other classes, whose scores stay 0.
HeldOut held_out_scores(const Lesson& lesson, std::span<const Contest> contests,
                        std::span<const BoostedTrees> trees) {
  const Partitions inner = lesson.inner();
  std::vector<HeldOut> parts;
  for (int fold = 0; fold < inner.count; ++fold) {
    const std::vector tested = inner.at(fold).test;
    const std::vector labels = pick(lesson.rows.labels, tested);
    parts.push_back({.positions = tested, .scores = Eigen::MatrixXd::Zero(length(tested), length(contests))});
    for (int m = 0; m < length(contests); ++m) {
      const Sides own = sides_of(contests[m].machine, labels);
      for (int i = 0; i < length(own.positions); ++i) {
        parts.back().scores(own.positions[i], m) = contests[m].orientation * trees[m].held_out[fold][i];
      }
    }
  }
  return pool_held_out(parts);
}

class Trees final : public Learner {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Job& /*job*/) const override { return {rounds_axis()}; }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    const std::vector contests = contests_of(lesson.rows.labels, lesson.rows.classes, *lesson.job.settings);
    std::vector trees = boost_contests(lesson, contests, progress);
    Learnt learnt;
    learnt.held_out = held_out_scores(lesson, contests, trees);
    for (int m = 0; m < length(contests); ++m) {
      Machine& machine = learnt.stage.machines.emplace_back(contests[m].machine);
      machine.bias = contests[m].orientation * trees[m].bias;
      machine.forest = std::move(trees[m].forest);
      for (double& leaf : machine.forest.leaves) leaf *= contests[m].orientation;
      lesson.job.counts->fits += length(trees[m].held_out);
    }
    const int rounds = std::ranges::max_element(trees, {}, &BoostedTrees::rounds)->rounds;
    learnt.tuning = self_tuned(rounds_axis(), rounds, length(lesson.rows.rows));
    return learnt;
  }

  [[nodiscard]] int rounds(const Job& /*job*/, std::span<const double> class_rows) const override {
    return is_in_pieces(class_rows) ? 1 : 0;
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    const int columns = length(job.dataset->features.levels);
    double round = 0;
    for (const ContestSize size : contest_sizes(class_rows, *job.settings)) {
      const double rows = size.minority + size.majority;
      const BoostingPlan plan = boosting_plan(static_cast<int>(rows), columns);
      const double for_column =
          rows * kSummingSeconds + plan.number_bins * plan.shape.leaves * kScanningSeconds;
      round += rows * kRoutingSeconds + std::min(columns, plan.columns) * for_column;
    }
    return (job.settings->inner_folds + (class_rows.size() > 2 ? 1 : 0)) * kUsualRounds * round;
  }
};

}  // namespace

Method trees_method() {
  return {
      .name = "trees",
      .title = "Boosted trees",
      .description =
          "A baseline: many small decision trees, each mending the last ones' errors, with a tuned cut-off.",
      .group = "baselines",
      .references = {"Friedman JH (2001). Greedy function approximation: a gradient boosting machine. Annals "
                     "of Statistics 29(5), 1189–1232."},
      .solver = "second-order gradient boosting on histograms, with early stopping",
      .complexity = 10,
      .takes_kernel = false,
      .by_default = true,
      .learner = with_tuned_threshold(std::make_shared<Trees>())};
}

}  // namespace kernel_smote
