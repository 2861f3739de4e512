#pragma once

#include <memory>
#include <span>

#include "learn/learner.hpp"

namespace kernel_smote {

// What to add to scores, given the rows' signs.
using ShiftRule = double (*)(std::span<const double> scores, std::span<const double> signs);

// `learner`, with each machine's bias moved as `rule` says of its held-out scores.
std::shared_ptr<const Learner> with_threshold(std::shared_ptr<const Learner> learner, ShiftRule rule);

// The same for the settings' metric. One that no threshold changes leaves it to the smoothed GM.
std::shared_ptr<const Learner> with_tuned_threshold(std::shared_ptr<const Learner> learner);

}  // namespace kernel_smote
