#pragma once

#include <span>
#include <vector>

#include "settings.hpp"

namespace kernel_smote {

// One round of a race.
struct Heat {
  // Of each inner partition's two sides. Classes keep their shares.
  double train_share;
  double test_share;
  // The last so many of the inner partitions.
  int partitions;
  // How many cells go on.
  int survivors;
};

// The heats that leave `winners` of `cells`, for a lesson with so many rows of each class. None for a full
// search. It depends on the problem alone.
std::vector<Heat> plan_race(const Settings& settings, std::span<const double> class_rows, int partitions,
                            int cells, int winners);

}  // namespace kernel_smote
