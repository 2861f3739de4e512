#pragma once

#include "data/points.hpp"
#include "model/model.hpp"

namespace kernel_smote {

// At most `most` points that can stand for a stage's vectors. If that many span the others in the kernel's
// feature space, they are those (after Downs). Otherwise near vectors that speak for the
// same outcome are merged, pair by pair, into their weighted mean (after Nguyen).
Points fewer_vectors(const Stage& stage, int most);

// The different kernels of a stage's terms.
std::vector<Kernel> kernels_of(const Stage& stage);

}  // namespace kernel_smote
