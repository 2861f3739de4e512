#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

Method undersample_method();

}  // namespace kernel_smote
