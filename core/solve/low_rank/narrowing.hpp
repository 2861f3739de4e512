#pragma once

#include <span>

#include "data/points.hpp"

namespace kernel_smote {

// Whether so many training rows are worth narrowing.
bool is_wide(double rows, double features);

struct PartPoints {
  Points training;
  Points test;
};

// Encodes rows that have far more features than there are rows, in a basis of the training rows' span.
// Distances and dot products among the training points, and from them to the test points, stay the same, and
// become cheap. The training points' coordinates do not depend on the test rows.
PartPoints narrowed_points(const Encoding& encoding, const Features& features, std::span<const int> training,
                           std::span<const int> test);

}  // namespace kernel_smote
