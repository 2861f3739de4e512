#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

// Means of the same fold scores, summed in another order, can differ by this share of their size.
inline constexpr double kRoundingOfScores = 1e-13;

// 1 for the lowest. Values within `tolerance` of each other share their mean rank.
std::vector<double> ascending_ranks(std::span<const double> values, double tolerance);

}  // namespace kernel_smote
