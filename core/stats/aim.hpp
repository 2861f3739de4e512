#pragma once

#include <span>

namespace kernel_smote {

// What a two-class model is for, where the user has said. At most one is above 0.
struct Aim {
  double cost_ratio = 0;  // A missed positive costs this many false alarms.
  double flag_share = 0;  // This share of the rows can be called positive.

  [[nodiscard]] bool is_set() const { return cost_ratio > 0 || flag_share > 0; }
};

// The score above which rows should be called positive, from held-out scores. For a cost ratio it is where
// the probability makes a miss and a false alarm equally dear. `weights`, if given, restore the class
// balance.
double threshold_for(const Aim& aim, std::span<const double> scores, std::span<const int> positive,
                     std::span<const double> weights);

}  // namespace kernel_smote
