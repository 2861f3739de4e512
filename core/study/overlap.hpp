#pragma once

#include <span>

#include "data/dataset.hpp"

namespace kernel_smote {

// How hard two classes are to tell apart, from 0 to about 1 for no signal: the balanced error of the better
// of two crude classifiers, as a share of chance's. It takes every pair of rows, so give it a few hundred.
double class_overlap(const Features& features, std::span<const int> labels);

}  // namespace kernel_smote
