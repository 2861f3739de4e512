#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "screen/codes.hpp"

namespace kernel_smote {

// Each row's hash over all columns.
std::vector<std::uint64_t> row_hashes(const Features& features);

// Joins the rows that are copies of each other. Rows of a few discrete columns also coincide by chance, as
// new rows will: holding those out together would understate a model, so they stay apart. `patterns` numbers
// the rows by their features.
void join_copies(const Dataset& dataset, const Codes& patterns, Unions& unions);

}  // namespace kernel_smote
