#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "model/model.hpp"
#include "progress.hpp"
#include "random.hpp"

namespace kernel_smote {

// For each column, the mean fall in AUC on `held_out` when its cells are shuffled among those rows. A
// category moves as one, and not an indicator at a time.
std::vector<double> permutation_importance(const Model& model, const Features& features,
                                           const LabelledRows& held_out, Random random,
                                           const Progress& progress);

}  // namespace kernel_smote
