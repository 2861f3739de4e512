#include "learn/baselines/trees.hpp"

#include <algorithm>
#include <utility>

#include "learn/contests.hpp"
#include "learn/moved_threshold.hpp"
#include "solve/trees/boosting.hpp"

namespace kernel_smote {
namespace {

// The inner models' mean does as well as a refit, and costs nothing, if each has seen this share of the rows.
constexpr double kLeastAveragedShare = 0.6;

// Fitted to the benchmark's tables: one round's time for a row, a row's cell and a bin.
constexpr double kRoutingSeconds = 1e-8;
constexpr double kSummingSeconds = 1.2e-9;
constexpr double kScanningSeconds = 1.5e-9;

Axis rounds_axis() { return {.name = "rounds", .symbol = "Rounds", .values = {}}; }

// The inner partitions, as positions among one machine's rows.
std::vector<Partition> partitions_within(const Lesson& lesson, const Sides& sides) {
  std::vector<int> place(lesson.rows.rows.size(), -1);
  for (int i = 0; const int position : sides.positions) place[position] = i++;
  const auto within = [&](const std::vector<int>& positions) {
    std::vector places = pick(place, positions);
    std::erase(places, -1);
    return places;
  };
  const Partitions inner = lesson.inner();
  std::vector<Partition> partitions;
  for (int fold = 0; fold < inner.count; ++fold) {
    const Partition whole = inner.at(fold);
    partitions.push_back({.train = within(whole.train), .test = within(whole.test)});
  }
  return partitions;
}

// Fits the contest's machine, writes the held-out scores of its own rows at their positions, and gives the
// rounds.
int fit_trees(const Lesson& lesson, Contest& contest, const Random& random,
              Eigen::Ref<Eigen::VectorXd> held_out, const Progress& progress) {
  const Features& features = lesson.job.dataset->features;
  LabelledRows rows{.rows = pick(lesson.rows.rows, contest.positions), .labels = {}};
  for (const double sign : contest.signs) rows.labels.push_back(sign > 0 ? 1 : 0);
  const std::vector partitions = partitions_within(lesson, contest);
  BoostingPlan plan = boosting_plan(length(rows.rows), length(features.levels));
  BoostedTrees trees = boost_trees(features, rows, partitions, plan, random.stream(0), progress);
  for (int fold = 0; fold < length(partitions); ++fold) {
    for (int i = 0; const int place : partitions[fold].test)
      held_out[contest.positions[place]] = contest.orientation * trees.held_out[fold][i++];
  }
  lesson.job.counts->fits += length(partitions);

  const auto sees_enough = [&](const Partition& part) {
    return length(part.train) >= kLeastAveragedShare * length(rows.rows);
  };
  // Several classes have many machines, and one model for each keeps them small.
  if (lesson.rows.classes > 2 || !std::ranges::all_of(partitions, sees_enough)) {
    plan.most_rounds = trees.rounds;
    const std::vector<Partition> whole{{.train = all_indexes(length(rows.rows)), .test = {}}};
    trees = boost_trees(features, rows, whole, plan, random.stream(1), part_of(progress, 1, 1));
    ++lesson.job.counts->fits;
  }
  for (double& leaf : trees.forest.leaves) leaf *= contest.orientation;
  contest.machine.bias = contest.orientation * trees.bias;
  contest.machine.forest = std::move(trees.forest);
  return trees.rounds;
}

class Trees final : public Learner {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Job& /*job*/) const override { return {rounds_axis()}; }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    Learnt learnt;
    std::vector contests = contests_of(lesson.rows.labels, lesson.rows.classes, *lesson.job.settings);
    const double machines = length(contests);
    // A machine is not asked about rows of other classes.
    Eigen::MatrixXd scores = Eigen::MatrixXd::Zero(length(lesson.rows.rows), length(contests));
    int rounds = 0;
    for (int m = 0; m < length(contests); ++m) {
      rounds = std::max(rounds, fit_trees(lesson, contests[m], lesson.final_random().stream(m), scores.col(m),
                                          part_of(progress, m / machines, (m + 1) / machines)));
      learnt.stage.machines.push_back(std::move(contests[m].machine));
    }
    std::vector<int>& tested = learnt.held_out.positions;
    const Partitions inner = lesson.inner();
    for (int fold = 0; fold < inner.count; ++fold)
      std::ranges::copy(inner.at(fold).test, std::back_inserter(tested));
    std::ranges::sort(tested);
    learnt.held_out.scores = scores(tested, Eigen::placeholders::all);
    learnt.tuning = self_tuned(rounds_axis(), rounds, length(lesson.rows.rows));
    return learnt;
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
