#pragma once

#include <vector>

#include "learn/svm/svm_method.hpp"

namespace kernel_smote {

// The problems that the settings pose a method on some training points: the joint one or the two-class ones,
// and with preselection only their rows near a border.
std::vector<Contest> posed_contests(const Job& job, const SvmMethod& method, const Points& points,
                                    const LabelledRows& rows);

}  // namespace kernel_smote
