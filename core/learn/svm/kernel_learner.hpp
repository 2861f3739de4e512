#pragma once

#include <memory>
#include <string>
#include <vector>

#include "learn/learner.hpp"
#include "learn/svm/svm_method.hpp"

namespace kernel_smote {

struct NamedSvm {
  std::string name;
  std::shared_ptr<const SvmMethod> method;
};

// Two-class methods with the job's kernel, for any number of classes. Several must have the same axes, and
// make one more: "method".
std::shared_ptr<const Trainable> on_kernels(std::vector<NamedSvm> members);

// The usual learner: one method, at its best cell.
std::shared_ptr<const Learner> svm_learner(std::shared_ptr<const SvmMethod> method);

}  // namespace kernel_smote
