#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solve/trees/bins.hpp"

namespace kernel_smote {

// The loss's first and second derivatives by the score, summed over some rows.
struct alignas(16) Pull {
  double slope = 0;
  double curvature = 0;

  friend Pull operator+(Pull a, Pull b) {
    return {.slope = a.slope + b.slope, .curvature = a.curvature + b.curvature};
  }
  friend Pull operator-(Pull a, Pull b) {
    return {.slope = a.slope - b.slope, .curvature = a.curvature - b.curvature};
  }
};

// The L2 penalty on a leaf's value, which is then −slope / (curvature + this).
inline constexpr double kLeafPenalty = 2;

struct BinSplit {
  // Twice the fall in the loss, to second order. 0 if there is no split.
  double gain = 0;
  const BinnedColumn* column = nullptr;
  Pull left{};
  // 1 for each bin that goes left.
  std::array<std::uint8_t, kMostBins> goes_left{};
};

// Replaces `best` if a split of this column gains more, with at least `least_curvature` on each side.
void improve_split(BinSplit& best, const BinnedColumn& column, std::span<const Pull> histogram, Pull total,
                   double least_curvature);

}  // namespace kernel_smote
