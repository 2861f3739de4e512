#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

enum class Scaling { kZScore, kUnitRange };

// A category keeps this many of its commonest levels. Rarer and unseen ones are 0 in every indicator.
inline constexpr int kMostLevels = 50;

// Imputing, one-hot encoding and scaling, with one entry for each feature that comes out:
//   feature = ((missing ? fill : number or indicator) − offset) × scale
struct Encoding {
  std::vector<int> columns;
  // The level that the feature indicates, or −1 for a number.
  std::vector<int> levels;
  std::vector<double> fill;
  std::vector<double> offset;
  std::vector<double> scale;
  // Whether features are held inside [0, 1].
  bool clamp = false;
};

// Learns from `rows` alone. A missing cell takes the mean, and a constant feature becomes 0.
Encoding fit_encoding(const Features& features, std::span<const int> rows, Scaling scaling);

}  // namespace kernel_smote
