#pragma once

#include <span>

#include "data/dataset.hpp"
#include "model/model.hpp"

namespace kernel_smote {

int vector_count(const Model& model);

// The model with at most `most` vectors, though each stage that has any keeps one. Its coefficients are
// fitted by least squares to the full model's scores on `rows`, so its threshold and calibration still hold.
Model reduced(Model model, const Features& features, std::span<const int> rows, int most);

}  // namespace kernel_smote
