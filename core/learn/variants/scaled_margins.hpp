#pragma once

// Plain SVMs whose boundary is then moved inside the margin.

#include "learn/methods.hpp"
#include "learn/variants/weighted_fits.hpp"

namespace kernel_smote {

// The margin is divided as the roots of the ranges of the two classes' scores.
std::vector<BinaryFit> fit_by_ranges(const WeightedFits& svm, std::span<const Cell> path);

// The same by their standard deviations, in which a row counts for less the further it is from its class's
// centre.
std::vector<BinaryFit> fit_by_scatter(const WeightedFits& svm, std::span<const Cell> path);

// The minority must clear a margin that is the cell's ratio times the majority's. With the two adding up to
// the usual width, that is the plain SVM's own problem with the bias moved.
std::vector<BinaryFit> fit_uneven_margins(const WeightedFits& svm, std::span<const Cell> path);

Method gssvm_method();
Method wsdsvm_method();
Method minsvm_method();

}  // namespace kernel_smote
