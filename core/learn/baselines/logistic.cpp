#include "learn/baselines/logistic.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "learn/baselines/odds_ratios.hpp"
#include "learn/contests.hpp"
#include "learn/moved_threshold.hpp"
#include "solve/low_rank/narrowing.hpp"
#include "solve/low_rank/part_encoder.hpp"
#include "solve/primal/primal_solver.hpp"

namespace kernel_smote {
namespace {

// One feature of one row, through encoding and the whole path.
constexpr double kCellSeconds = 4e-8;
constexpr double kRowSeconds = 1e-6;
// With fewer, sharing the inner partitions among workers costs more than it saves.
constexpr double kLeastSharedCells = 1e6;

// The penalty is λ‖w‖² / 2, beside the sum of the rows' losses.
Axis penalty_axis() {
  return {.name = "lambda",
          .symbol = "λ",
          .values = {0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4}};
}

// For each of the ascending `penalties`, a row for each feature and one for the bias, and a column for each
// contest.
std::vector<Eigen::MatrixXd> fit_logistic(const Job& job, const Points& points, std::span<const int> labels,
                                          int classes, std::span<const double> penalties, Counts& counts) {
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
      ++counts.fits;
      if (solution.capped) ++counts.capped_fits;
    }
  }
  return fits;
}

EncodedPart partition_points(const Lesson& lesson, const Partition& partition) {
  const Job& job = lesson.job;
  return job.encoder->points(job.dataset->features, job.scaling, true,
                             pick(lesson.rows.rows, partition.train), pick(lesson.rows.rows, partition.test));
}

// A column for each machine.
Eigen::MatrixXd linear_scores(const Points& points, std::span<const double> fit) {
  const Eigen::Index width = points.cols();
  const auto columns = Eigen::MatrixXd::Map(fit.data(), width + 1, length(fit) / (width + 1));
  Eigen::MatrixXd scores(points.rows(), columns.cols());
  for (int m = 0; m < columns.cols(); ++m)
    scores.col(m) = HeldRows(points).times(columns.col(m).head(width)).array() + columns(width, m);
  return scores;
}

// No row counts for more than a chance of one in a million, so that a wild one cannot decide.
double log_loss(const Eigen::MatrixXd& scores, std::span<const Machine> machines,
                std::span<const int> labels) {
  constexpr double kMostRowLoss = 14;
  double loss = 0;
  for (int m = 0; m < length(machines); ++m) {
    const Sides sides = sides_of(machines[m], labels);
    for (int i = 0; i < length(sides.signs); ++i) {
      loss += std::min(kLogisticLoss.value(sides.signs[i], scores(sides.positions[i], m)), kMostRowLoss);
    }
  }
  return loss;
}

// One inner partition's fit at each penalty, and then their held-out losses.
Piece try_penalties(const Lesson& lesson, const Partition& partition, std::span<const Machine> machines) {
  const EncodedPart points = partition_points(lesson, partition);
  const std::vector test_labels = pick(lesson.rows.labels, partition.test);
  Piece piece;
  std::vector<double> losses;
  for (const Eigen::MatrixXd& fit :
       fit_logistic(lesson.job, points.training, pick(lesson.rows.labels, partition.train),
                    lesson.rows.classes, penalty_axis().values, piece.counts)) {
    piece.values.emplace_back(fit.data(), fit.data() + fit.size());
    losses.push_back(log_loss(linear_scores(points.test, piece.values.back()), machines, test_labels));
  }
  piece.values.push_back(std::move(losses));
  return piece;
}

// By the held-out log loss, which is far steadier than a count of errors on a few rare rows.
int best_penalty(const Round& trials) {
  std::vector<double> losses(trials.front().values.back().size());
  for (const Piece& trial : trials)
    std::ranges::transform(losses, trial.values.back(), losses.begin(), std::plus());
  return static_cast<int>(std::ranges::min_element(losses) - losses.begin());
}

HeldOut held_out_at(const Lesson& lesson, const Partitions& inner, const Round& trials, int penalty) {
  std::vector<HeldOut> parts;
  for (int fold = 0; fold < inner.count; ++fold) {
    const Partition partition = inner.at(fold);
    parts.push_back(
        {.positions = partition.test,
         .scores = linear_scores(partition_points(lesson, partition).test, trials[fold].values[penalty])});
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
    Learnt learnt;
    Stage& stage = learnt.stage;
    stage.machines = unfitted_machines(classes, *lesson.job.settings);
    const auto try_fold = [&](int fold) { return try_penalties(lesson, inner.at(fold), stage.machines); };
    const Round trials = lesson.gather(inner.count, try_fold, part_of(progress, 0, 0.85));
    const int best = best_penalty(trials);
    learnt.held_out = held_out_at(lesson, inner, trials, best);

    const Features& features = lesson.job.dataset->features;
    stage.encoding = fit_encoding(features, rows, lesson.job.scaling);
    const Eigen::MatrixXd fit =
        fit_logistic(lesson.job, encoded_points(stage.encoding, features, rows), labels, classes,
                     std::span(penalties).subspan(best, 1), *lesson.job.counts)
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

  [[nodiscard]] int rounds(const Job& job, std::span<const double> class_rows) const override {
    return std::reduce(class_rows.begin(), class_rows.end()) * job.dataset->features.width() >=
                       kLeastSharedCells &&
                   !is_wide(job.dataset->features.rows, job.dataset->features.width())
               ? 1
               : 0;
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
