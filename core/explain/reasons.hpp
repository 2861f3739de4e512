#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "model/model.hpp"

namespace kernel_smote {

// For each row in turn, the same number of columns, those that moved its score most coming first.
struct Reasons {
  // −1 where fewer columns had any effect.
  std::vector<int> columns;
  std::vector<double> effects;
};

// Each number's median and each category's commonest level. NaN for a column that has no values.
std::vector<double> typical_row(const Features& features);

// Why rows score otherwise than the `typical` one. A cell's effect is the mean of two changes: that which it
// makes to its own row, and that which it makes to the typical row. Where columns interact at most in pairs,
// this is its Shapley value, so a row's effects add up to the whole difference. With more than two classes,
// the score is that of the row's predicted class. It costs two predictions a cell.
Reasons reasons_for(const Model& model, const Features& features, std::span<const double> typical, int most);

}  // namespace kernel_smote
