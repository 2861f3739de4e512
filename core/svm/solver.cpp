#include "svm/solver.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "indexes.hpp"
#include "svm/newton.hpp"
#include "svm/smo.hpp"
#include "svm/subproblem.hpp"
#include "svm/working_set.hpp"
#include "tune.hpp"

namespace kernel_smote {
namespace {

// A round's gap is in floats, so it aims a little lower than the whole problem needs.
constexpr double kRoundTolerance = 0.9 * kTolerance;

// Up to this cost, nearly every multiplier of the smaller side ends at its bound.
constexpr double kSmallCost = 0.01;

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
      solution.inseparable = count_at_cost() > 0;
    } while (solution.inseparable && cost_ < kHardMarginCost);
  } else {
    solution.capped = !optimise(cost);
  }
  solution.multipliers = variables_.values;
  solution.bias = bias();
  solution.scores = problem_.targets;
  for (int i = 0; i < variables_.size(); ++i) solution.scores[i] += solution.bias - variables_.gradient[i];
  return solution;
}

void Solver::set_bounds(double cost) {
  cost_ = cost;
  for (int i = 0; i < variables_.size(); ++i) {
    variables_.lower[i] = std::min(0.0, cost * problem_.bounds[i]);
    variables_.upper[i] = std::max(0.0, cost * problem_.bounds[i]);
  }
}

void Solver::start_cold(double cost) {
  set_bounds(cost);
  double positive = 0;
  double negative = 0;
  if (cost <= kSmallCost) {
    for (const double bound : problem_.bounds) (bound > 0 ? positive : negative) += cost * std::abs(bound);
    positive = negative = std::min(positive, negative);
  }
  positive += cost * problem_.total;
  Variables filled = variables_;
  for (int i = 0; i < filled.size(); ++i) {
    const double sign = problem_.bounds[i] > 0 ? 1 : -1;
    double& left = sign > 0 ? positive : negative;
    if (left > 1e-9 * cost) filled.set(i, sign * std::min(left * (1 + 0.0), filled.room(i, sign)));
    if (filled.room(i, sign) < 1e-7 * cost) filled.values[i] = cost * problem_.bounds[i];
    left -= std::abs(filled.values[i]);
  }
  move(all_indexes(filled.size()), filled.values);
}

void Solver::start_warm(double cost) {
  const double ratio = cost / cost_;
  const auto support = std::ranges::count_if(variables_.values, [](double value) { return value != 0; });
  // Multipliers at the bound mostly follow it up; free ones mostly stay.
  const bool scale = ratio < 1 || count_at_cost() > tune("SCALE", 0.3) * static_cast<double>(support);
  set_bounds(cost);
  if (!scale) return;
  for (int i = 0; i < variables_.size(); ++i) {
    variables_.set(i, variables_.values[i] * ratio);
    variables_.gradient[i] = problem_.targets[i] + ratio * (variables_.gradient[i] - problem_.targets[i]);
  }
}

bool Solver::optimise(double cost) {
  if (cost_ == 0) {
    start_cold(cost);
  } else {
    start_warm(cost);
  }
  const long long most_steps = 1'000'000 + 1'000LL * variables_.size();
  double smo_work = 0;
  bool newton_works = tune("NEWTON", 1) > 0;
  for (long long steps = 0; steps < most_steps;) {
    const Extremes extremes = variables_.extremes();
    if (extremes.gap() < kTolerance) return true;
    const WorkingSet working = choose_working_set(variables_, extremes);
    Subproblem part(*kernel_, variables_, working.rows);
    const double free = working.free;
    const double newton_work =
        tune("NW0", 20000) + free * free * (tune("NW3", 0.3) * free + tune("NW2", 0.5) * part.size());
    if (smo_work > newton_work) ill_conditioned_ = true;
    if (newton_works && working.free < kMostNewtonRows &&
        (smo_work > newton_work || (ill_conditioned_ && tune("STICKY", 0) > 0))) {
      const NewtonOutcome outcome =
          run_newton(part, std::max(kRoundTolerance, extremes.gap() * tune("NGAP", 0)));
      newton_works = outcome.converged;
      steps += outcome.steps + 100;
    } else {
      const int taken = run_smo(part, std::max(kRoundTolerance, extremes.gap() * tune("SGAP", 0.1)),
                                int(tune("STEPS", 2) * part.size() + 50));
      smo_work += taken * (part.size() + 80.0);
      steps += taken + 100;
    }
    move(working.rows, part.variables().values);
  }
  return false;
}

void Solver::move(std::span<const int> rows, std::span<const double> values) {
  std::vector<int> moved;
  std::vector<double> weights;
  for (int k = 0; k < length(rows); ++k) {
    double& value = variables_.values[rows[k]];
    if (value == values[k]) continue;
    moved.push_back(rows[k]);
    weights.push_back(value - values[k]);
    value = values[k];
  }
  kernel_->add_rows(moved, weights, variables_.gradient);
}

int Solver::count_at_cost() const {
  return length(indexes_where(variables_.size(),
                              [&](int i) { return variables_.values[i] != 0 && !variables_.is_free(i); }));
}

// As in LIBSVM: the free multipliers' mean gradient or, with none, the middle of what the others allow.
double Solver::bias() const {
  double sum = 0;
  int free = 0;
  for (int i = 0; i < variables_.size(); ++i) {
    if (!variables_.is_free(i)) continue;
    sum += variables_.gradient[i];
    ++free;
  }
  if (free > 0) return sum / free;
  const Extremes extremes = variables_.extremes();
  if (std::isinf(extremes.rising)) return extremes.falling;
  return std::isinf(extremes.falling) ? extremes.rising : extremes.middle();
}

}  // namespace kernel_smote
