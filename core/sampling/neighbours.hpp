#pragma once

#include <functional>
#include <span>
#include <vector>

#include "data/points.hpp"
#include "kernel/gram_matrix.hpp"

namespace kernel_smote {

// For each of `queries`, its `count` nearest among `candidates`, nearest first, in one list. A row is left
// out of its own neighbours by index, and distance ties go to the lower index. Both lists ascend, and there
// are more than `count` candidates.
using NeighbourSearch =
    std::function<std::vector<int>(std::span<const int> queries, std::span<const int> candidates, int count)>;

// By Euclidean distance. `points` must outlive the search.
NeighbourSearch euclidean_neighbours(const Points& points);

// By distance in the kernel's whole feature space. `gram` must outlive the search.
NeighbourSearch kernel_neighbours(GramMatrix& gram);

}  // namespace kernel_smote
