#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/race_plan.hpp"
#include "search/search.hpp"

namespace kernel_smote {

struct Race {
  // Of the last heat. A cell that did not reach it counts as skipped.
  SearchResult result;
  std::unique_ptr<Trials> trials;
  // The rows that each heat trained on.
  std::vector<int> rows;
};

// Tries every cell on a sample of the inner partitions, and lets the survivors meet more rows.
Race race(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& inner,
          std::span<const Heat> heats, Selection selection, const Progress& progress);

}  // namespace kernel_smote
