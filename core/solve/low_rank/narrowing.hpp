#pragma once

#include "data/points.hpp"

namespace kernel_smote {

// Whether `narrow` would rewrite so many training points.
bool is_wide(double rows, double features);

// Rewrites points that have far more features than rows in a basis of the training rows' span. Distances and
// dot products among the training points, and from them to the others, stay the same, and become cheap. The
// training points' coordinates do not depend on the others. Returns whether the table was wide enough.
bool narrow(Points& training, Points& others);

}  // namespace kernel_smote
