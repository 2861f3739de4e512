#pragma once

#include <span>

#include "stats/metrics.hpp"

namespace kernel_smote {

// The score above which rows should be called positive, from held-out scores. For a cost ratio it is where
// the probability makes a miss and a false alarm equally dear. `weights`, if given, restore the class
// balance.
double threshold_for(const Aim& aim, std::span<const double> scores, std::span<const int> positive,
                     std::span<const double> weights);

}  // namespace kernel_smote
