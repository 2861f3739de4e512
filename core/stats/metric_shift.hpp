#pragma once

#include <span>
#include <string_view>

namespace kernel_smote {

// The shift of the scores that is best for a search metric. `signs` is positive for the rows that should
// score above 0. GM, and the metrics that no shift changes, go by the smoothed GM.
double best_shift_for(std::string_view metric, std::span<const double> scores, std::span<const double> signs);

}  // namespace kernel_smote
