#include "learn/baselines/logistic.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "data/part_encoder.hpp"
#include "learn/baselines/odds_ratios.hpp"
#include "learn/contests.hpp"
#include "learn/moved_threshold.hpp"
#include "search/grid.hpp"
#include "solve/primal/primal_solver.hpp"

namespace kernel_smote {
namespace {

// One feature of one row, through encoding and the whole path.
constexpr double kCellSeconds = 2e-8;
constexpr double kRowSeconds = 1e-6;

// The penalty is λ‖w‖² / 2, beside the sum of the rows' losses.
Axis penalty_axis() {
  return {.name = "lambda",
          .symbol = "λ",
          .values = {0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4}};
}

// For each of the ascending `penalties`, a row for each feature and one for the bias, and a column for each
// contest.
std::vector<Eigen::MatrixXd> fit_logistic(const Job& job, const Points& points, std::span<const int> labels,
                                          int classes, std::span<const double> penalties) {
  const std::vector contests = contests_of(labels, classes, *job.settings);
  std::vector fits(penalties.size(), Eigen::MatrixXd(points.cols() + 1, contests.size()));
  for (int m = 0; m < length(contests); ++m) {
    const Contest& contest = contests[m];
    const bool takes_all = length(contest.positions) == point_count(points);
    const Points own = takes_all ? Points() : pick_points(points, contest.positions);
    HeldRows rows(takes_all ? points : own);
    // Scaled columns are well conditioned, so factoring repays only on a narrow or a very tall table.
    PrimalSolver solver(rows, {.loss = kLogisticLoss,
                               .targets = contest.signs,
                               .widest_factored = std::clamp(rows.rows() / 100, 100, 500)});
    for (int i = length(penalties) - 1; i >= 0; --i) {
      const PrimalSolution& solution = solver.solve(1 / penalties[i]);
      fits[i].col(m) << contest.orientation * solution.weights, contest.orientation * solution.bias;
      ++job.counts->fits;
      if (solution.capped) ++job.counts->capped_fits;
    }
  }
  return fits;
}

// One inner partition's test rows, and its fit at each penalty.
struct LogisticTrial {
  std::vector<int> positions;
  Points test;
  std::vector<Eigen::MatrixXd> fits;

  [[nodiscard]] Eigen::VectorXd scores(int penalty, int machine) const {
    const auto fit = fits[penalty].col(machine);
    return HeldRows(test).times(fit.head(test.cols())).array() + fit[test.cols()];
  }
};

LogisticTrial try_penalties(const Lesson& lesson, const Partition& partition,
                            std::span<const double> penalties) {
  const Job& job = lesson.job;
  auto [training, test] =
      job.encoder->points(job.dataset->features, job.scaling, true, pick(lesson.rows.rows, partition.train),
                          pick(lesson.rows.rows, partition.test));
  return {.positions = partition.test,
          .test = std::move(test),
          .fits = fit_logistic(job, training, pick(lesson.rows.labels, partition.train), lesson.rows.classes,
                               penalties)};
}

// By the held-out log loss, which is far steadier than a count of errors on a few rare rows.
int best_penalty(std::span<const LogisticTrial> trials, const std::vector<int>& labels,
                 std::span<const Machine> machines) {
  // No row counts for more than a chance of one in a million, so that a wild one cannot decide.
  constexpr double kMostRowLoss = 14;
  std::vector<double> losses(trials.front().fits.size());
  for (const LogisticTrial& trial : trials) {
    for (int m = 0; m < length(machines); ++m) {
      const Sides sides = sides_of(machines[m], pick(labels, trial.positions));
      for (int penalty = 0; penalty < length(losses); ++penalty) {
        const Eigen::VectorXd scores = trial.scores(penalty, m);
        for (int i = 0; i < length(sides.signs); ++i) {
          losses[penalty] +=
              std::min(kLogisticLoss.value(sides.signs[i], scores[sides.positions[i]]), kMostRowLoss);
        }
      }
    }
  }
  return static_cast<int>(std::ranges::min_element(losses) - losses.begin());
}

HeldOut held_out_at(std::span<const LogisticTrial> trials, int penalty, int machines) {
  std::vector<HeldOut> parts;
  for (const LogisticTrial& trial : trials) {
    parts.push_back(
        {.positions = trial.positions, .scores = Eigen::MatrixXd(trial.positions.size(), machines)});
    for (int m = 0; m < machines; ++m) parts.back().scores.col(m) = trial.scores(penalty, m);
  }
  return pool_held_out(parts);
}

class Logistic final : public Learner {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Job& /*job*/) const override { return {penalty_axis()}; }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    const auto& [rows, labels, classes] = lesson.rows;
    const std::vector penalties = penalty_axis().values;
    const Partitions inner = lesson.inner();
    std::vector<LogisticTrial> trials;
    for (int fold = 0; fold < inner.count; ++fold) {
      trials.push_back(try_penalties(lesson, inner.at(fold), penalties));
      progress((fold + 1.0) / (inner.count + 1));
    }
    Learnt learnt;
    Stage& stage = learnt.stage;
    stage.machines = unfitted_machines(classes, *lesson.job.settings);
    const int best = best_penalty(trials, labels, stage.machines);
    learnt.held_out = held_out_at(trials, best, length(stage.machines));
    trials.clear();

    const Features& features = lesson.job.dataset->features;
    stage.encoding = fit_encoding(features, rows, lesson.job.scaling);
    const Eigen::MatrixXd fit = fit_logistic(lesson.job, encoded_points(stage.encoding, features, rows),
                                             labels, classes, std::span(penalties).subspan(best, 1))
                                    .front();
    for (int m = 0; Machine& machine : stage.machines) {
      const auto column = fit.col(m++);
      machine.weights.assign(column.begin(), column.end() - 1);
      machine.bias = column[column.size() - 1];
    }
    learnt.tuning = self_tuned(penalty_axis(), penalties[best], length(rows));
    if (lesson.job.dataset->classes == 2) {
      learnt.tuning.effects =
          log_odds_effects(stage.encoding, stage.machines.front().weights, features, rows);
    }
    return learnt;
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    double rows = 0;
    for (const ContestSize size : contest_sizes(class_rows, *job.settings))
      rows += size.minority + size.majority;
    return job.settings->inner_folds * rows * (kRowSeconds + kCellSeconds * job.dataset->features.width());
  }
};

}  // namespace

Method logistic_method() {
  return {.name = "logistic",
          .title = "Logistic regression",
          .description = "A baseline: one weight for each column, with a penalty and a tuned cut-off.",
          .group = "baselines",
          .references = {"Le Cessie S, van Houwelingen JC (1992). Ridge estimators in logistic regression. "
                         "Applied Statistics 41(1), 191–201."},
          .solver = "Newton's method",
          .complexity = 0,
          .takes_kernel = false,
          .by_default = true,
          .scaling = Scaling::kLinear,
          .learner = with_tuned_threshold(std::make_shared<Logistic>())};
}

}  // namespace kernel_smote
