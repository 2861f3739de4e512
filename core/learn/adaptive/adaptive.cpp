#include "learn/adaptive/adaptive.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

#include "indexes.hpp"
#include "learn/adaptive/fits.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "learn/moved_threshold.hpp"
#include "model/machine_scores.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// At a low rank, each costs a matrix and a factorisation for every ridge.
constexpr int kMostPartitions = 5;
// With fewer rows of a class than this for each column, the learnt kernel remembers single rows.
constexpr double kLeastRowsForEachColumn = 2;

// Neighbouring partitions are merged where there are many: all that any tests, from all that each trains on.
std::vector<Partition> few_partitions(const Partitions& all) {
  std::vector<Partition> few(std::min(all.count, kMostPartitions));
  for (int p = 0; p < all.count; ++p) {
    Partition next = all.at(p);
    Partition& merged = few[p * length(few) / all.count];
    if (!merged.test.empty()) {
      Partition both;
      std::ranges::set_intersection(merged.train, next.train, std::back_inserter(both.train));
      std::ranges::merge(merged.test, next.test, std::back_inserter(both.test));
      next = std::move(both);
    }
    merged = std::move(next);
  }
  return few;
}

// The partitions as they fall among some of the positions, less those that then lack a side.
std::vector<Partition> partitions_among(std::span<const Partition> partitions,
                                        std::span<const int> positions) {
  const auto among = [&](const std::vector<int>& side) {
    return indexes_where(length(positions),
                         [&](int i) { return std::ranges::binary_search(side, positions[i]); });
  };
  std::vector<Partition> kept;
  for (const auto& [train, test] : partitions) {
    Partition part{.train = among(train), .test = among(test)};
    if (!part.train.empty() && !part.test.empty()) kept.push_back(std::move(part));
  }
  return kept;
}

// A fit's own held-out scores leave a row out of the coefficients, but not out of the kernel's learning. On a
// wide table that would flatter them, and so mislead the threshold and the probabilities.
template <class Counts>
bool is_wide(const Job& job, const Counts& class_rows) {
  return std::ranges::min(class_rows) < kLeastRowsForEachColumn * length(job.dataset->features.levels);
}

// From learning a stage again on each partition's training rows, by refit(their lesson, their positions).
template <class Refit>
HeldOut refitted_scores(const Lesson& lesson, std::span<const Partition> partitions, const Progress& progress,
                        const Refit& refit) {
  std::vector<HeldOut> parts;
  for (const auto& [train, test] : partitions) {
    const Stage stage = refit(
        {.job = lesson.job, .rows = subset(lesson.rows, train), .random = lesson.inner_random(length(parts))},
        train);
    parts.push_back(
        {.positions = test,
         .scores = stage_scores(stage, lesson.job.dataset->features, pick(lesson.rows.rows, test))});
    progress(1.0 * length(parts) / length(partitions));
  }
  return pool_held_out(parts);
}

class Adaptive final : public Learner {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Job& /*job*/) const override { return {ridge_axis()}; }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    const int rows = length(lesson.rows.rows);
    const bool full = rank_for(rows) == Rank::kFull;
    const std::vector partitions = few_partitions(lesson.inner());
    // The closed form predicts each row from all others, which in time order would include later ones.
    const bool closed_form_serves = std::ranges::all_of(partitions, [&](const Partition& partition) {
      return length(partition.train) + length(partition.test) == rows;
    });
    const bool refits =
        (full && !closed_form_serves) || is_wide(lesson.job, tally(lesson.rows.labels, lesson.rows.classes));
    const Progress first = part_of(progress, 0, refits ? 0.3 : 1);

    Learnt learnt;
    FullRankChoices choices{};
    if (full) {
      std::tie(learnt, choices) = fit_at_full_rank(lesson, first);
    } else {
      learnt = fit_at_low_rank(lesson, partitions, first);
    }
    if (!refits) return learnt;
    learnt.held_out = refitted_scores(
        lesson, partitions, part_of(progress, 0.3, 1),
        [&](const Lesson& part, std::span<const int> positions) {
          return full ? refit_at_full_rank(part, choices)
                      : fit_at_low_rank(part, partitions_among(partitions, positions), [](double /*share*/) {
                        }).stage;
        });
    return learnt;
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    const auto one_fit = rank_for(std::reduce(class_rows.begin(), class_rows.end())) == Rank::kFull
                             ? full_rank_seconds
                             : low_rank_seconds;
    if (!is_wide(job, class_rows)) return one_fit(job, class_rows);
    const double refits = std::min(job.settings->inner_folds, kMostPartitions);
    std::vector fewer(class_rows.begin(), class_rows.end());
    for (double& rows : fewer) rows *= 1 - 1 / refits;
    // A refit holds nothing out, which halves its work.
    return one_fit(job, class_rows) + refits * one_fit(job, fewer) / 2;
  }
};

}  // namespace

Method adaptive_method() {
  return {
      .name = "adaptive",
      .title = "Adaptive SVM",
      .description = "Learns which columns matter, and where, then fits a least-squares SVM on that kernel.",
      .group = "weights",
      .references =
          {"Suykens JAK, Vandewalle J (1999). Least squares support vector machine classifiers. Neural "
           "Processing Letters 9(3), 293–300.",
           "Radhakrishnan A, Beaglehole D, Pandit P, Belkin M (2024). Mechanism for feature learning in "
           "neural networks and backpropagation-free machine learning models. Science 383(6690), 1461–1467."},
      .solver = "weighted least squares on a kernel learnt from a first fit's gradients",
      .complexity = 6,
      .takes_kernel = false,
      .by_default = true,
      .scaling = Scaling::kRank,
      .learner = with_tuned_threshold(std::make_shared<Adaptive>())};
}

}  // namespace kernel_smote
