#pragma once

#include <functional>

#include "data/dataset.hpp"
#include "validate/partition.hpp"

namespace kernel_smote {

// Cuts `part` into periods by the data set's times, and tests each after training on the earlier ones. Rows
// of one time are in one period, no group is on both sides, and both sides hold every class. At least the
// share `untested` of the rows comes before the first test. There are fewer than `wanted` where nothing else
// gives training rows that `suffice`, and none where not even one does.
Partitions forward_partitions(const Dataset& dataset, const LabelledRows& part, int wanted, double untested,
                              const std::function<bool(const LabelledRows&)>& suffice);

}  // namespace kernel_smote
