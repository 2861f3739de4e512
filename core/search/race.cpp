#include "search/race.hpp"

#include <algorithm>
#include <cmath>

#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// So that a small class among many can still be sampled from, and scored.
constexpr int kLeastOfAClass = 10;
// Of a lesson's random streams.
constexpr int kSamplingStream = 2;

std::vector<int> sample_of(const Lesson& lesson, const std::vector<int>& positions, double share,
                           Random random) {
  if (share >= 1) return positions;
  const LabelledRows part = subset(lesson.rows, positions);
  std::vector quotas = tally(part.labels, part.classes);
  for (int& rows : quotas)
    rows = std::max(std::min(rows, kLeastOfAClass), static_cast<int>(std::lround(share * rows)));
  return pick(positions, draw_rows(part, {}, quotas, random));
}

// The last partitions, since in time order they are the most like the refit.
Partitions partitions_of(const Heat& heat, const Lesson& lesson, const Partitions& inner) {
  return {.count = heat.partitions, .at = [&](int index) {
            const int fold = inner.count - heat.partitions + index;
            const auto [train, test] = inner.at(fold);
            const Random random = lesson.random.stream(kSamplingStream).stream(fold);
            return Partition{.train = sample_of(lesson, train, heat.train_share, random.stream(0)),
                             .test = sample_of(lesson, test, heat.test_share, random.stream(1))};
          }};
}

}  // namespace

Race race(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& inner,
          std::span<const Heat> heats, Selection selection, const Progress& progress) {
  Race outcome;
  std::vector candidates = all_indexes(grid.size());
  Counts& counts = *lesson.job.counts;
  // Only the full search can prove that a cell could not win.
  const int skipped = counts.skipped_cells;
  for (int round = 0; const Heat& heat : heats) {
    outcome.trials.reset();
    outcome.trials = std::make_unique<Trials>(learner, lesson, grid, partitions_of(heat, lesson, inner));
    outcome.rows.push_back(length(outcome.trials->partition(0).train));
    selection.cells = heat.survivors;
    const Progress own = part_of(progress, 1.0 * round / length(heats), (round + 1.0) / length(heats));
    outcome.result = search(*outcome.trials, candidates, selection, own);
    candidates = outcome.result.chosen;
    std::ranges::sort(candidates);
    ++round;
  }
  counts.skipped_cells = skipped;
  return outcome;
}

}  // namespace kernel_smote
