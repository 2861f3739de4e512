#pragma once

#include "learn/methods.hpp"

namespace kernel_smote {

Method logistic_method();

}  // namespace kernel_smote
