#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

Method adaptive_method();

}  // namespace kernel_smote
