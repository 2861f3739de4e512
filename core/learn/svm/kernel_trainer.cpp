#include "learn/svm/kernel_trainer.hpp"

#include <algorithm>
#include <utility>

#include "indexes.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "learn/svm/all_classes.hpp"
#include "learn/svm/kernel_axes.hpp"
#include "learn/svm/low_rank.hpp"
#include "learn/svm/posed_contests.hpp"
#include "model/machine_scores.hpp"
#include "solve/dual/newton.hpp"
#include "solve/low_rank/part_encoder.hpp"

namespace kernel_smote {
namespace {

// A trainer has a few copies of its points as floats, and the solver a dozen doubles for each.
constexpr double kBytesPerFeature = 16;
constexpr double kBytesPerRow = 200;
// With no cache at all, every step of the solver would compute its rows again.
constexpr double kLeastSpareShare = 0.1;
// The rest is left for results and the gaps between allocations.
constexpr double kGramShare = 0.6;
constexpr double kMeasureShare = 0.25;

// What a task's memory leaves for caches.
double spare_bytes(const Job& job, int training_rows, int trainers) {
  const Features& features = job.dataset->features;
  const double factor_rows = std::min(training_rows, kMostNewtonRows);
  const double taken = sizeof(double) * factor_rows * factor_rows +
                       static_cast<double>(std::span(features.values).size_bytes()) +
                       training_rows * (kBytesPerRow + trainers * kBytesPerFeature * features.width());
  const double memory = job.settings->memory_bytes;
  return std::max(kLeastSpareShare * memory, memory - taken);
}

}  // namespace

KernelTrainer::KernelTrainer(const Job& job, std::span<const NamedSvm> members, const TrainingPart& part)
    : job_(job), members_(members), training_rows_(part.training.rows) {
  const double spare = spare_bytes(job, length(training_rows_), part.alive);
  // Kept distances pay off only over several kernels.
  const double for_measures = part.paths > 1 ? kMeasureShare * spare / part.alive : 0;
  measures_.bytes = for_measures;

  const Features& features = job.dataset->features;
  EncodedPart points =
      job.family->learnt
          ? encoded_part(encoding_for(job, part.training, part.random.stream(-1)), features, training_rows_,
                         part.test)
          : job.encoder->points(features, job.scaling, job.family->isotropic, training_rows_, part.test);
  encoding_ = points.encoding;
  narrowed_ = points.narrowed;
  pool_ = std::move(points.training);
  for (const NamedSvm& member : members) {
    for (int c = 0; const Contest& contest : posed_contests(job, *member.method, pool_, part.training)) {
      add_entry(*member.method, contest, part.random.stream(c++));
    }
  }
  against_test_.emplace(*job.family, pool_, points.test, measures_);
  // The other trainers keep about as many measures as this one.
  gram_bytes_ = (kGramShare + kMeasureShare) * spare - part.alive * (for_measures - measures_.bytes);
}

void KernelTrainer::add_entry(const SvmMethod& method, const Contest& contest, Random random) {
  const Points given = pick_points(pool_, contest.positions);
  const bool joint = !contest.labels.empty();
  const auto [kept, mixtures] =
      joint ? resample_classes(job_, *method.balancing(), given, contest.labels, random)
            : method.resample(job_, given, contest.signs, random);
  Entry& entry = entries_.emplace_back(Entry{.method = &method,
                                             .machine = contest.machine,
                                             .orientation = contest.orientation,
                                             .random = random,
                                             .vectors = pick(contest.positions, kept),
                                             .signs = pick(contest.signs, kept),
                                             .labels = joint ? pick(contest.labels, kept) : contest.labels,
                                             .real_rows = length(kept)});
  for (const auto& [from, to, step] : mixtures) {
    entry.vectors.push_back(length(training_rows_) + length(mixtures_));
    entry.signs.push_back(1);
    if (joint) entry.labels.push_back(contest.labels[from]);
    mixtures_.push_back({.from = contest.positions[from], .to = contest.positions[to], .step = step});
  }
  append(pool_, mix(given, mixtures));
  entry.points = pick_points(pool_, entry.vectors);
  if (!joint && method.has_low_rank(*job_.settings) && needs_low_rank(job_, entry.real_rows)) {
    entry.landmarks = choose_landmarks(job_, std::span(entry.signs).first(entry.real_rows), random.stream(1));
    entry.pairs.emplace(*job_.family, entry.points, pick_points(entry.points, entry.landmarks), measures_);
  } else {
    entry.pairs.emplace(*job_.family, entry.points, entry.points, measures_);
  }
}

std::vector<BinaryFit> KernelTrainer::fit_entry(Entry& entry, const Kernel& kernel,
                                                std::span<const Cell> path) const {
  if (entry.landmarks.empty()) {
    GramMatrix gram(*entry.pairs, kernel, gram_bytes_);
    const SvmProblem problem{.job = job_,
                             .gram = &gram,
                             .signs = entry.signs,
                             .real_rows = entry.real_rows,
                             .random = entry.random};
    if (entry.labels.empty()) return entry.method->fit(problem, path);
    return fit_jointly(problem, *entry.method->balancing(), entry.labels, path);
  }
  const Landmarks landmarks(kernel, pick_points(entry.points, entry.landmarks));
  LandmarkRows features(landmarks, *entry.pairs, gram_bytes_);
  return entry.method->fit_low_rank({.job = job_,
                                     .features = &features,
                                     .landmarks = entry.landmarks,
                                     .signs = entry.signs,
                                     .real_rows = entry.real_rows,
                                     .random = entry.random},
                                    path);
}

std::vector<CellFit> KernelTrainer::fit(std::span<const Cell> path) {
  const Kernel kernel = kernel_at(job_, path.front());
  const SvmMethod* method = members_[static_cast<int>(path.front()["method"])].method.get();
  std::vector<CellFit> fitted(path.size());
  for (Entry& entry : entries_) {
    if (entry.method != method) continue;
    const std::vector fits = fit_entry(entry, kernel, path);
    const int machines = length(fits) / length(path);
    for (int i = 0; i < length(fits); ++i)
      add_machine(fitted[i / machines], entry, i % machines, kernel, fits[i]);
  }
  return fitted;
}

void KernelTrainer::add_machine(CellFit& cell, const Entry& entry, int index, const Kernel& kernel,
                                const BinaryFit& fit) const {
  const std::vector used =
      indexes_where(length(entry.vectors), [&](int i) { return fit.coefficients[i] != 0; });
  Machine& machine = cell.machines.emplace_back(entry.machine);
  machine.positive += index;
  machine.bias = entry.orientation * fit.bias;
  machine.terms.push_back(
      {.kernel = kernel, .vectors = pick(entry.vectors, used), .coefficients = pick(fit.coefficients, used)});
  for (double& coefficient : machine.terms.back().coefficients) coefficient *= entry.orientation;

  for (const int row : fit.support_rows) cell.support_rows.push_back(training_rows_[entry.vectors[row]]);
  // Several machines share the real rows, but each has its own synthetic ones.
  cell.real_rows = std::min(length(training_rows_), cell.real_rows + fit.real_rows);
  cell.synthetic_rows += fit.synthetic_rows;
  cell.support_vectors += fit.support_vectors;
  cell.dimensions = std::max(cell.dimensions, fit.dimensions);
  cell.landmarks = std::max(cell.landmarks, fit.landmarks);
  cell.inseparable |= fit.inseparable;
}

Eigen::MatrixXd KernelTrainer::scores(std::span<const CellFit> fits, PointPairs& pairs) const {
  std::vector<Machine> machines;
  for (const CellFit& fit : fits) machines.insert(machines.end(), fit.machines.begin(), fit.machines.end());
  return MachineScorer(machines, point_count(pool_)).scores(pairs);
}

Eigen::MatrixXd KernelTrainer::test_scores(std::span<const CellFit> fits) {
  return scores(fits, *against_test_);
}

Eigen::MatrixXd KernelTrainer::training_scores(std::span<const CellFit> fits,
                                               std::span<const int> positions) {
  MemoryAllowance none;
  PointPairs pairs(*job_.family, pool_, pick_points(pool_, positions), none);
  return scores(fits, pairs);
}

std::vector<int> KernelTrainer::out_of_reach(const Cell& cell) {
  // Finding them takes every pair of rows, which only an exact fit repays.
  if (std::ranges::any_of(entries_, [](const Entry& entry) { return !entry.landmarks.empty(); })) return {};
  return against_test_->out_of_reach(kernel_at(job_, cell));
}

Stage KernelTrainer::stage(std::vector<Machine> machines) const {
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
  // A stage's vectors need their own features.
  Points unnarrowed;
  if (narrowed_) {
    unnarrowed = encoded_points(*encoding_, job_.dataset->features, training_rows_);
    append(unnarrowed, mix(unnarrowed, mixtures_));
  }
  const Points& pool = narrowed_ ? unnarrowed : pool_;
  std::vector<float> vectors(used.size() * pool.cols());
  for (int i = 0; i < length(used); ++i)
    Eigen::RowVectorXf::Map(&vectors[i * pool.cols()], pool.cols()) = pool.row(used[i]);
  return {
      .encoding = *encoding_, .outcomes = {}, .vectors = std::move(vectors), .machines = std::move(machines)};
}

}  // namespace kernel_smote
