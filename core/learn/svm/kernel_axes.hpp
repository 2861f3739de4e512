#pragma once

#include <vector>

#include "search/job.hpp"

namespace kernel_smote {

// One for each parameter of the job's kernel.
std::vector<Axis> kernel_axes(const Job& job);

Kernel kernel_at(const Job& job, const Cell& cell);

}  // namespace kernel_smote
