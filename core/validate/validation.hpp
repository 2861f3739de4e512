#pragma once

#include "data/dataset.hpp"
#include "random.hpp"
#include "settings.hpp"
#include "validate/partition.hpp"

namespace kernel_smote {

// The partitions of a whole data set that measure a method. Every repeat has the same number.
Partitions outer_partitions(const Dataset& dataset, const Settings& settings, int repeat);

// The partitions of some training rows that tune it. Each has every class on both sides. Throws
// "small-class" if there are none such.
Partitions inner_partitions(const Dataset& dataset, const Settings& settings, const LabelledRows& training,
                            Random random);

// Whether some time has every class before it and after it, as `inner_partitions` needs in time order.
bool can_be_tuned_in_order(const Dataset& dataset, const LabelledRows& training);

}  // namespace kernel_smote
