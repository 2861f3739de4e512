#pragma once

#include "learn/methods.hpp"
#include "learn/variants/weighted_fits.hpp"

namespace kernel_smote {

// AdaBoost over SVMs, with each round's row weights as its bounds. The classes start with equal weight.
std::vector<BinaryFit> fit_boosted(const WeightedFits& svm, std::span<const Cell> path);

Method boostsvm_method();

}  // namespace kernel_smote
