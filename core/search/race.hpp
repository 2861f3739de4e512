#pragma once

#include <span>
#include <vector>

#include "search/held_out.hpp"
#include "search/race_plan.hpp"

namespace kernel_smote {

// What a search or a race leaves.
struct Choice {
  // NaN for a cell that was skipped, or did not reach the last heat.
  std::vector<double> scores;
  // Best first.
  std::vector<int> chosen;
  // If the lesson wants them.
  InnerScores inner_scores{};
  // The rows that each heat trained on.
  std::vector<int> race_rows{};
};

// Tries every cell on a sample of the inner partitions, and lets the survivors meet more rows. Each heat is a
// round of the job's relay, with a piece for each partition and path.
Choice race(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& inner,
            std::span<const Heat> heats, const Progress& progress);

}  // namespace kernel_smote
