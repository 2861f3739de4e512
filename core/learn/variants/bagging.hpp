#pragma once

#include "learn/methods.hpp"
#include "learn/variants/weighted_fits.hpp"

namespace kernel_smote {

// The mean of SVMs on the whole minority and a sample of the majority each.
std::vector<BinaryFit> fit_bagged(const WeightedFits& svm, std::span<const Cell> path);

Method bagsvm_method();

}  // namespace kernel_smote
