#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

Method trees_method();

}  // namespace kernel_smote
