#pragma once

#include "sampling/neighbours.hpp"

namespace kernel_smote {

// Some candidates that lie together, and the places among all the queries of those that lie with them.
struct Region {
  std::vector<int> places;
  std::vector<int> candidates;
};

// Halves the candidates along their longest stretch, until each region has a few thousand and well over
// `least`. Regions without a query are left out.
std::vector<Region> regions_of(const Points& points, std::span<const int> queries,
                               std::span<const int> candidates, int least);

// Approximate neighbours, in time that grows with the rows and not their square: the nearest within a row's
// region. `points` must outlive the search.
NeighbourSearch nearby_neighbours(const Points& points);

}  // namespace kernel_smote
