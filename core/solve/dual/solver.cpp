#include "solve/dual/solver.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "solve/dual/newton.hpp"
#include "solve/dual/smo.hpp"
#include "solve/dual/subproblem.hpp"
#include "solve/dual/working_set.hpp"

namespace kernel_smote {
namespace {

// The figures in this file choose the route to a solution, and never the tolerance at its end. They are
// empirical, from profiles of the benchmark's tables: its `protocol` and `fits` parts judge a change to one.

// A round works on rounded numbers, so it aims a little lower than the whole problem needs.
constexpr double kRoundTolerance = 0.9 * kTolerance;
// An SMO round ends once it has cut the gap to this share, since by then other rows matter.
constexpr double kRoundReduction = 0.05;
// Newton rounds are costly to start again, so they also take the rows that might soon come free.
constexpr double kNewtonSlack = 0.1;
// Up to this cost, nearly every multiplier of the smaller side ends at its bound.
constexpr double kSmallCost = 0.01;
// A smaller problem gets near its solution in a few rounds, whichever rows they take.
constexpr int kLeastSampledRows = 2000;
// What a round counts for against the step cap, besides its steps.
constexpr int kStepsPerRound = 10;
// Past this many Newton rounds, only rounding can be keeping the whole problem from agreeing with its part.
constexpr int kSuspectRounds = 8;

// Changes to Newton rounds once SMO has spent on crawling about what they would cost. Work is in numbers
// read.
class Pace {
 public:
  [[nodiscard]] bool wants_newton(int free) const {
    // A fixed start, about 30 passes over the free rows' matrix, and its factorisation, whose cubic term
    // also allows for outgrowing the processor's cache.
    const double newton_work = 1e4 + (30 + 0.07 * free) * free * free;
    return free < kMostNewtonRows &&
           (newton_works_ || (crawl_work_ > newton_work && inner_steps_ > free + 50));
  }

  // Smaller rounds are quickest while a multiplier needs only a step or two. Once SMO crawls, each would undo
  // the last one's work.
  [[nodiscard]] int most_free(int free) const { return kMostNewtonRows * (inner_steps_ > 2 * free ? 4 : 1); }

  void note(const SmoOutcome& outcome, int rows) {
    inner_steps_ += outcome.inner_steps;
    // A step reads a row, and its bookkeeping takes about as long as 80 more numbers.
    crawl_work_ += outcome.inner_steps * (rows + 80.0);
  }

  void note(const NewtonOutcome& outcome) {
    newton_works_ = outcome.converged;
    inner_steps_ = crawl_work_ = 0;
  }

 private:
  double inner_steps_ = 0;
  double crawl_work_ = 0;
  bool newton_works_ = false;
};

// Gathering a subproblem's rows is a large part of a round, so the last one serves again if it nearly fits.
bool still_serves(const std::optional<Subproblem>& part, std::span<const int> rows) {
  return part && length(rows) >= 0.7 * part->size() && std::ranges::includes(part->rows(), rows);
}

}  // namespace

Solver::Solver(KernelRows& kernel, DualProblem problem) : kernel_(&kernel), problem_(std::move(problem)) {
  const std::vector<double> zeros(problem_.targets.size());
  variables_ = {.values = zeros, .lower = zeros, .upper = zeros, .gradient = problem_.targets};
}

Solution Solver::solve(double cost) {
  Solution solution;
  if (std::isinf(cost)) {
    do {
      solution.capped = !optimise(std::max(cost_, std::clamp(10 * cost_, 1.0, kHardMarginCost)));
      solution.inseparable = variables_.count_at_cost() > 0;
    } while (solution.inseparable && cost_ < kHardMarginCost);
  } else {
    solution.capped = !optimise(cost);
  }
  solution.multipliers = variables_.values;
  solution.bias = variables_.bias();
  solution.scores = problem_.targets;
  for (int i = 0; i < variables_.size(); ++i) solution.scores[i] += solution.bias - variables_.gradient[i];
  return solution;
}

void Solver::retarget(std::vector<double> targets, bool kernel_changed) {
  for (int i = 0; i < variables_.size(); ++i) variables_.gradient[i] += targets[i] - problem_.targets[i];
  problem_.targets = std::move(targets);
  if (!kernel_changed) return;
  variables_.gradient = problem_.targets;
  const std::vector values = std::exchange(variables_.values, std::vector<double>(variables_.size()));
  move(all_indexes(variables_.size()), values);
}

void Solver::set_bounds(double cost) {
  cost_ = cost;
  for (int i = 0; i < variables_.size(); ++i) {
    variables_.lower[i] = std::min(0.0, cost * problem_.bounds[i]);
    variables_.upper[i] = std::max(0.0, cost * problem_.bounds[i]);
  }
}

// Fills rows to their bounds in order: as much of each side as the smaller holds if the cost is small, and
// whatever the total needs.
void Solver::start_cold(double cost) {
  set_bounds(cost);
  double positive = 0;
  double negative = 0;
  if (cost <= kSmallCost) {
    for (const double bound : problem_.bounds) (bound > 0 ? positive : negative) += std::abs(bound);
    positive = negative = std::min(positive, negative);
  }
  positive += problem_.total;
  constexpr double kSumRounding = 1e-7;
  std::vector<double> values;
  for (const double bound : problem_.bounds) {
    double& left = bound > 0 ? positive : negative;
    double taken = left > kSumRounding ? left : 0;
    if (taken > std::abs(bound) - kSumRounding) taken = std::abs(bound);
    left -= taken;
    values.push_back(cost * std::copysign(taken, bound));
  }
  move(all_indexes(length(values)), values);
}

void Solver::start_warm(double cost) {
  const double ratio = cost / cost_;
  // Multipliers at the bound mostly follow it up, and free ones mostly stay.
  const bool scale = ratio < 1 || variables_.count_at_cost() > 0.4 * variables_.count_free();
  set_bounds(cost);
  if (!scale) return;
  for (int i = 0; i < variables_.size(); ++i) {
    variables_.set(i, variables_.values[i] * ratio);
    variables_.gradient[i] = problem_.targets[i] + ratio * (variables_.gradient[i] - problem_.targets[i]);
  }
}

// Returns false at the step cap.
bool Solver::optimise(double cost) {
  const bool cold = cost_ == 0;
  if (cold) {
    start_cold(cost);
  } else {
    start_warm(cost);
  }
  Pace pace;
  std::optional<Subproblem> part;
  int newton_rounds = 0;
  for (long long steps = 0; steps < 1'000'000 + 1'000LL * variables_.size(); steps += kStepsPerRound) {
    const Extremes extremes = variables_.extremes();
    if (extremes.gap() < kTolerance) return true;
    const int free = variables_.count_free();
    const bool newton = pace.wants_newton(free);
    std::vector rows = choose_working_set(variables_, extremes,
                                          {.slack = newton ? kNewtonSlack : 0,
                                           .most_free = pace.most_free(free),
                                           .samples = cold && variables_.size() > kLeastSampledRows});
    if (!still_serves(part, rows)) part.emplace(*kernel_, std::move(rows));
    Variables& local = part->copy_from(variables_);
    if (newton) {
      const NewtonOutcome outcome = run_newton(*part, kRoundTolerance);
      pace.note(outcome);
      // One of its steps takes as long as many of SMO's.
      steps += outcome.steps * (1LL + part->size() / 32);
    } else {
      const double tolerance = std::max(kRoundTolerance, kRoundReduction * extremes.gap());
      const SmoOutcome outcome =
          run_smo(*part, tolerance, 2 * part->size() + std::min(variables_.size(), 10'000));
      pace.note(outcome, part->size());
      steps += outcome.steps;
      Heartbeat::count(static_cast<double>(outcome.steps) * part->size());
    }
    move(part->rows(), local.values);
    // Synthetic rows are rounded in a subproblem and exact in add_rows. With huge multipliers the two can
    // disagree for ever, so the rounded ones then have the last word.
    if (newton && ++newton_rounds > kSuspectRounds) {
      for (int k = 0; k < part->size(); ++k) variables_.gradient[part->rows()[k]] = local.gradient[k];
    }
  }
  return false;
}

void Solver::move(std::span<const int> rows, std::span<const double> values) {
  std::vector moved =
      indexes_where(length(rows), [&](int k) { return variables_.values[rows[k]] != values[k]; });
  std::vector<double> weights(moved.size());
  for (int i = 0; i < length(moved); ++i) {
    const int k = std::exchange(moved[i], rows[moved[i]]);
    weights[i] = std::exchange(variables_.values[rows[k]], values[k]) - values[k];
  }
  kernel_->add_rows(moved, weights, variables_.gradient);
}

}  // namespace kernel_smote
