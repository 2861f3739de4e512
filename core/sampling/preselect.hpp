#pragma once

#include <span>
#include <vector>

#include "data/points.hpp"

namespace kernel_smote {

// The rows near a border, ascending (after Zhang et al., 2008): all of class `rare`, and any other that has
// another class among its nearest rows. Each rare row's nearest others stay too, so that classes far apart
// keep a border. A class that would be left empty is kept whole. With `approximate`, neighbours are sought
// only within the regions of sampling/nearby.hpp.
std::vector<int> border_rows(const Points& points, std::span<const int> labels, int rare, int neighbours,
                             bool approximate);

}  // namespace kernel_smote
