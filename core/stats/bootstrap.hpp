#pragma once

#include <vector>

#include "stats/metrics.hpp"
#include "stats/tested.hpp"

namespace kernel_smote {

// A method's metrics on resamples of one test set. Groups, or lone rows, are drawn with replacement from
// among those of the same rarest class. The draws depend only on the truth and the rows, so methods are
// paired.
std::vector<Metrics> bootstrap(const Truth& truth, const TestedFold& fold);

}  // namespace kernel_smote
