#pragma once

#include <cmath>
#include <functional>

namespace kernel_smote {

// Hears how much of the work is done, from 0 to 1. It may throw to cancel the work.
using Progress = std::function<void(double)>;

// The progress of a step that takes `whole`, which must outlive it, from one share to another.
inline Progress part_of(const Progress& whole, double from, double to) {
  return [&whole, from, to](double share) { whole(std::lerp(from, to, share)); };
}

}  // namespace kernel_smote
