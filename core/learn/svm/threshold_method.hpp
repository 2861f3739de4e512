#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

Method threshold_method();

}  // namespace kernel_smote
