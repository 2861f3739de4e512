#pragma once

#include <span>
#include <vector>

#include "learn/contests.hpp"
#include "search/job.hpp"
#include "solve/trees/boosting.hpp"

namespace kernel_smote {

// Whether the work is cut into pieces for several workers: one for each machine or, with two classes, for
// each inner partition. Those then stop on their own, which takes enough rare rows to judge by.
bool is_in_pieces(std::span<const double> class_rows);

// For each contest: its model in log odds of its minority, and each inner partition's scores of its held-out
// rows.
std::vector<BoostedTrees> boost_contests(const Lesson& lesson, std::span<const Contest> contests,
                                         const Progress& progress);

}  // namespace kernel_smote
