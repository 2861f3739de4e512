#pragma once

#include <algorithm>

#include "data/points.hpp"
#include "indexes.hpp"
#include "model/model.hpp"

namespace kernel_smote {

inline int vectors_in(const Stage& stage) {
  return length(stage.vectors) / std::max(1, length(stage.encoding.columns));
}

inline Points vectors_of(const Stage& stage) {
  return Points::Map(stage.vectors.data(), vectors_in(stage), length(stage.encoding.columns));
}

}  // namespace kernel_smote
