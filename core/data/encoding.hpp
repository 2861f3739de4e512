#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

enum class Scaling {
  // z-scores of numbers and indicators alike: the paper's protocol, which users know as "standard".
  kZScore,
  // Every feature from 0 to 1, for a kernel that is defined only there.
  kUnitRange,
  // z-scores of asinh((x − median) / 2s), where s is a spread that wild values cannot move.
  kRobust,
  // Normal scores of the training rows' ranks.
  kRank,
  // z-scores of the numbers alone, so that a weight is for one unit of a column.
  kLinear,
};

// "standard", "robust" or "rank". Throws "bad-settings".
Scaling scaling_named(std::string_view name);

// Imputing, one-hot encoding and scaling, with one entry for each feature that comes out:
//   feature = (bend(missing ? fill : number or indicator) − offset) × scale
struct Encoding {
  static constexpr int kNumber = -1;
  static constexpr int kGap = -2;

  std::vector<int> columns;
  // The level that the feature indicates, kNumber, or kGap: 0 for any cell that is there, with a fill of 1.
  std::vector<int> levels;
  std::vector<double> fill;
  std::vector<double> offset;
  std::vector<double> scale;
  // Whether features are held inside [0, 1].
  bool clamp = false;

  // Where the rate is above 0, bend(x) = asinh((x − centre) × rate). Empty unless the scaling is robust.
  std::vector<double> centre{};
  std::vector<double> rate{};

  // Where a feature has knots, bend(x) joins their heights by straight lines, and is level beyond them. They
  // lie feature after feature, and `knot_ends` says where each feature's stop. They follow the asinh, if
  // there is one. Empty unless scaled by rank, or learnt.
  std::vector<int> knot_ends{};
  std::vector<double> knots{};
  std::vector<double> heights{};
};

// Learns from `rows` alone. A column that is constant, or varies only by rounding, becomes 0.
//
// Under the robust, rank and linear scalings, indicators are left as they are, since z-scores would let a
// rare level outweigh every number. A column with a handful of gaps also gets an indicator of them, after all
// others.
Encoding fit_encoding(const Features& features, std::span<const int> rows, Scaling scaling);

// Writes one feature's value for each of `rows`.
void encode_feature(const Encoding& encoding, int feature, const Features& features,
                    std::span<const int> rows, float* out);

// Whether a saved encoding can be applied to a table of so many columns.
bool is_sound(const Encoding& encoding, int columns);

// The commonest levels among `rows`. Ties go by first appearance, so other rows have no say in the order.
std::vector<int> common_levels(std::span<const double> column, int levels, std::span<const int> rows,
                               int most);

}  // namespace kernel_smote
