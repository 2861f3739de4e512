#pragma once

#include <functional>

#include "data/dataset.hpp"
#include "kernel/kernel.hpp"
#include "settings.hpp"
#include "study/methods.hpp"
#include "study/results.hpp"

namespace kernel_smote {

class SplitEncoder;

// Hears how much of the work is done, from 0 to 1. It may throw to cancel the work.
using Progress = std::function<void(double)>;

// What stays the same while one model is tuned and fitted. It owns none of it.
struct Job {
  const Dataset* dataset;
  const Settings* settings;
  const Method* method;
  const KernelFamily* family;
  SplitEncoder* encoder;
  Counts* counts;
};

}  // namespace kernel_smote
