#pragma once

#include "sampling/neighbours.hpp"

namespace kernel_smote {

// Approximate neighbours, in time that grows with the rows and not their square. The candidates are halved
// along their longest stretch until a few thousand are left, and a row's neighbours are the nearest on its
// own side of every cut. `points` must outlive the search.
NeighbourSearch nearby_neighbours(const Points& points);

}  // namespace kernel_smote
