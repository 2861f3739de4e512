#include "study/split.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "data/encoding.hpp"
#include "indexes.hpp"
#include "model/machine_scores.hpp"
#include "solve/dual/newton.hpp"
#include "study/split_encoder.hpp"

namespace kernel_smote {
namespace {

// Six splits are alive at once, each with a few copies of its points as floats.
constexpr double kBytesPerTrainingCell = 100;
// With no cache at all, every step of the solver would compute its rows again.
constexpr double kLeastSpareShare = 0.1;
// The rest is left for results and the gaps between allocations.
constexpr double kGramShare = 0.6;
constexpr double kMeasureShare = 0.25;

std::vector<Machine> unfitted_machines(int outcomes, const Settings& settings) {
  if (outcomes == 2) return {{.positive = 1, .negative = 0}};
  std::vector<Machine> machines;
  for (int first = 0; first < outcomes; ++first) {
    if (settings.multiclass != "ovo") {
      machines.push_back({.positive = first, .negative = Machine::kRest});
      continue;
    }
    for (int second = first + 1; second < outcomes; ++second) {
      machines.push_back({.positive = second, .negative = first});
    }
  }
  return machines;
}

}  // namespace

CacheBudget::CacheBudget(const Job& job, int training_rows) {
  const Features& features = job.dataset->features;
  const double factor_rows = std::min(training_rows, kMostNewtonRows);
  const double taken = sizeof(double) * factor_rows * factor_rows +
                       static_cast<double>(std::span(features.values).size_bytes()) +
                       kBytesPerTrainingCell * training_rows * length(features.levels);
  const double memory = job.settings->memory_bytes;
  const double spare = std::max(kLeastSpareShare * memory, memory - taken);
  least_gram_bytes = kGramShare * spare;
  measures.bytes = kMeasureShare * spare;
}

Sides sides_of(const Machine& machine, std::span<const int> labels) {
  Sides sides;
  for (int position = 0; position < length(labels); ++position) {
    const bool positive = labels[position] == machine.positive;
    if (!positive && machine.negative != Machine::kRest && labels[position] != machine.negative) continue;
    sides.positions.push_back(position);
    sides.signs.push_back(positive ? 1 : -1);
  }
  return sides;
}

Split::Split(const Job& job, const LabelledRows& training, std::span<const int> checked, Random random,
             CacheBudget& budget)
    : job_(job), training_rows_(training.rows), budget_(&budget) {
  SplitPoints points = job.encoder->points(job.dataset->features, *job.family, training.rows, checked);
  pool_ = std::move(points.training);
  const std::vector machines = unfitted_machines(training.classes, *job.settings);
  for (int member = 0; member < length(members_of(*job.method)); ++member) {
    for (int m = 0; m < length(machines); ++m) {
      add_contest(member, machines[m], training.labels, random.stream(m), budget.measures);
    }
  }
  against_checked_ = std::make_unique<PointPairs>(*job.family, pool_, points.checked, budget.measures);
}

void Split::add_contest(int member, const Machine& machine, std::span<const int> labels, Random random,
                        MemoryAllowance& allowance) {
  auto [positions, signs] = sides_of(machine, labels);
  const double orientation = 2 * std::ranges::count(signs, 1.0) <= length(signs) ? 1 : -1;
  for (double& sign : signs) sign *= orientation;
  const BinaryTrainer& trainer =
      trainers_.emplace_back(job_, *members_of(*job_.method)[member], pool_, std::move(positions),
                             std::move(signs), random, allowance);
  std::vector vectors = trainer.real_rows();
  const int first_synthetic = point_count(pool_);
  append(pool_, trainer.synthetic_points(pool_));
  for (int i = first_synthetic; i < point_count(pool_); ++i) vectors.push_back(i);
  contests_.push_back({.machine = machine, .orientation = orientation, .member = member, .vectors = vectors});
}

std::vector<CellFit> Split::fit(const Grid& grid, std::span<const int> cells) {
  // Cells that differ only in cost share a kernel matrix, and each starts from the one before.
  std::map<int, std::map<double, int>> paths;
  for (int i = 0; i < length(cells); ++i) paths[grid.path_of(cells[i])][grid.cells()[cells[i]].c] = i;
  std::vector<CellFit> fitted(cells.size());
  for (const auto& [path, place_of_cost] : paths) {
    const Kernel& kernel = grid.cells()[path].kernel;
    std::vector<double> costs;
    for (const auto& [cost, place] : place_of_cost) costs.push_back(cost);
    for (int contest = 0; contest < length(contests_); ++contest) {
      if (contests_[contest].member != grid.member_of(path)) continue;
      const std::vector fits = trainers_[contest].fit(kernel, costs, budget_->gram_bytes());
      for (int i = 0; i < length(costs); ++i)
        add_machine(fitted[place_of_cost.at(costs[i])], contest, kernel, fits[i]);
    }
  }
  return fitted;
}

void Split::add_machine(CellFit& cell, int contest, const Kernel& kernel, const BinaryFit& fit) const {
  const auto& [unfitted, orientation, member, vectors] = contests_[contest];
  const std::vector used = indexes_where(length(vectors), [&](int i) { return fit.coefficients[i] != 0; });
  Machine& machine = cell.machines.emplace_back(unfitted);
  machine.bias = orientation * fit.bias;
  machine.terms.push_back(
      {.kernel = kernel, .vectors = pick(vectors, used), .coefficients = pick(fit.coefficients, used)});
  for (double& coefficient : machine.terms.back().coefficients) coefficient *= orientation;
  for (const int row : fit.support_rows) cell.support_rows.push_back(training_rows_[vectors[row]]);
  // Several machines share the real rows, but each has its own synthetic ones.
  cell.real_rows = std::min(length(training_rows_), cell.real_rows + fit.real_rows);
  cell.synthetic_rows += fit.synthetic_rows;
  cell.support_vectors += fit.support_vectors;
  cell.dimensions = std::max(cell.dimensions, fit.dimensions);
  cell.inseparable |= fit.inseparable;
}

Eigen::MatrixXd Split::scores(std::span<const CellFit> fits) {
  std::vector<Machine> machines;
  for (const CellFit& fit : fits) machines.insert(machines.end(), fit.machines.begin(), fit.machines.end());
  return MachineScorer(machines, point_count(pool_)).scores(*against_checked_);
}

Stage Split::stage(std::vector<Machine> machines) const {
  std::vector<int> new_place(point_count(pool_), -1);
  std::vector<int> used;
  for (Machine& machine : machines) {
    for (Term& term : machine.terms) {
      for (int& vector : term.vectors) {
        if (new_place[vector] < 0) {
          new_place[vector] = length(used);
          used.push_back(vector);
        }
        vector = new_place[vector];
      }
    }
  }
  // The pool may have been narrowed, and a stage's vectors need their own features.
  Encoding encoding = fit_encoding(job_.dataset->features, training_rows_, job_.family->scaling);
  Points pool = encoded_points(encoding, job_.dataset->features, training_rows_);
  for (const BinaryTrainer& trainer : trainers_) append(pool, trainer.synthetic_points(pool));
  const Points vectors = pick_points(pool, used);
  return {.encoding = std::move(encoding),
          .outcomes = {},
          .vectors = {vectors.data(), vectors.data() + vectors.size()},
          .machines = std::move(machines)};
}

}  // namespace kernel_smote
