#pragma once

#include <span>

#include "data/dataset.hpp"
#include "screen/codes.hpp"

namespace kernel_smote {

// Joins rows of one class that lie far nearer to each other than to any other row: copies that were jittered,
// rounded or changed in one column. Any table has a few such rows by chance, so a class is left alone unless
// they make up a third of it. `rows` holds one row of each set of equal ones.
void join_near_copies(const Dataset& dataset, std::span<const int> rows, Unions& unions);

}  // namespace kernel_smote
