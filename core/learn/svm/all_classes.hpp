#pragma once

// The balancing methods on all classes at once. Over-sampling and weights raise each class to the largest,
// and under-sampling cuts each down to the smallest.

#include <span>
#include <vector>

#include "learn/svm/svm_method.hpp"
#include "sampling/balancing.hpp"

namespace kernel_smote {

// Each class's synthetic rows, found against all the others. One has the class of the rows that it lies
// between.
std::vector<Mixture> oversample_classes(const Job& job, Balancing balancing, const NeighbourSearch& nearest,
                                        std::span<const int> labels, Random random);

// What is done in the input space.
Resampling resample_classes(const Job& job, Balancing balancing, const Points& points,
                            std::span<const int> labels, Random random);

// Weston and Watkins's SVM. `labels` take the place of the problem's signs. For each cell in turn, a fit for
// each class, of which the first carries the counts of rows and vectors.
std::vector<BinaryFit> fit_jointly(const SvmProblem& problem, Balancing balancing, std::vector<int> labels,
                                   std::span<const Cell> path);

}  // namespace kernel_smote
