#pragma once

#include <vector>

#include "data/points.hpp"

namespace kernel_smote {

// A row for each left-hand point. Columns are padded to whole SIMD blocks.
Points squared_distances(const Points& left, const Points& right);

// The same among one set of points, in half the time.
Points squared_distances(const Points& points);

// The γ at which the Laplacian and the Gaussian kernel are both wide enough, if the median distance is 1.
inline constexpr double kUnitGamma = 0.5;

// The positions, among so many points, that are enough for a median distance.
std::vector<int> median_sample(int points);

// The median distance between unequal points of that sample. 1 if all are equal.
double median_distance(const Points& points);

}  // namespace kernel_smote
