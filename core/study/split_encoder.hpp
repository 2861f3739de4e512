#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "data/points.hpp"
#include "kernel/kernel.hpp"

namespace kernel_smote {

struct SplitPoints {
  Points training;
  Points checked;
};

// Turns one data set's splits into points, by an encoding fitted on their training rows. A wide table's
// splits are narrowed. They are then small and were slow to make, so they are kept for the next method.
class SplitEncoder {
 public:
  SplitPoints points(const Features& features, const KernelFamily& family, std::span<const int> training,
                     std::span<const int> checked);

 private:
  std::map<std::tuple<Scaling, std::vector<int>, std::vector<int>>, SplitPoints> narrowed_;
};

}  // namespace kernel_smote
