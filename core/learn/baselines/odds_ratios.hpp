#pragma once

#include <span>

#include "data/effects.hpp"
#include "data/encoding.hpp"

namespace kernel_smote {

// A linear score's weights as log odds in the columns' own units. Where the encoding bends a number, that is
// the mean slope over one standard deviation of `rows`, around the value that fills its gaps.
Effects log_odds_effects(const Encoding& encoding, std::span<const double> weights, const Features& features,
                         std::span<const int> rows);

}  // namespace kernel_smote
