#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "model/model.hpp"
#include "solve/least_squares/targets.hpp"

namespace kernel_smote {

// ±1 for one function if there are two classes, and otherwise for each class against the rest. A row weighs
// in proportion to 1 / √(its class's rows), half of the way to balance, and the mean weight is 1.
Targets class_targets(const LabelledRows& rows);

// Each row's own function: the one that is about its class.
std::vector<int> own_functions(const LabelledRows& rows);

// A machine for each function, with nothing but its bias.
std::vector<Machine> machines_with(const Eigen::RowVectorXd& biases);

// Gives each machine a term on all of a stage's vectors, from its column of `coefficients`.
void add_terms(std::vector<Machine>& machines, const Kernel& kernel, const Eigen::MatrixXd& coefficients);

}  // namespace kernel_smote
