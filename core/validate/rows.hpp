#pragma once

// Ways to take some of a data set's rows. `groups` has an entry for every row of the data set, or is empty
// when each row stands alone.

#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "random.hpp"

namespace kernel_smote {

LabelledRows all_rows(const Dataset& dataset);

// The rows at these positions.
LabelledRows subset(const LabelledRows& part, std::span<const int> positions);

// The positions of the rows that must stay together, unit by unit.
std::vector<std::vector<int>> units_of(const LabelledRows& part, std::span<const int> groups);

// How many rows of each class make `most` in all, with small classes whole and the others equal.
std::vector<int> even_quotas(std::span<const int> class_rows, int most);

// The same at the classes' own shares, except that each keeps `least` rows if it has them.
std::vector<int> proportional_quotas(std::span<const int> class_rows, int most, int least);

// The ascending positions of so many random rows of each class, from as many groups as possible.
std::vector<int> draw_rows(const LabelledRows& part, std::span<const int> groups,
                           const std::vector<int>& quotas, Random random);

}  // namespace kernel_smote
