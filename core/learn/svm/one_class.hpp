#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

// A one-class SVM on the minority, scaled as in LIBSVM: multipliers in [0, 1] that add up to ν × rows.
Method oneclass_method();

}  // namespace kernel_smote
