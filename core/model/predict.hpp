#pragma once

#include <span>

#include "data/dataset.hpp"
#include "model/model.hpp"

namespace kernel_smote {

// Throws "bad-model" unless the model is whole and reads no more than `columns` columns. A model from a file
// must pass this before it predicts.
void check_model(const Model& model, int columns);

// Memory beyond the result does not grow with the rows.
Prediction predict(const Model& model, const Features& features, std::span<const int> rows);

}  // namespace kernel_smote
