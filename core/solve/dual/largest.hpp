#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "simd.hpp"

namespace kernel_smote::simd {

struct Choice {
  int index;
  float value;
};

// The largest entry of the vectors that `visit` gives for each offset, without a branch. The scan notes only
// which block won; `revisit` then gives that block's vectors again.
template <class Visit, class Revisit>
Choice largest(int count, const Visit visit, const Revisit revisit) {
  Floats best(-std::numeric_limits<float>::infinity());
  Ints best_block(0);
  Ints block(0);
  for (int i = 0; i < count; i += kBlock, block += kBlock) {
    Floats candidate = visit(i);
    for (int v = 1; v < kVectorsPerBlock; ++v) candidate = xsimd::max(visit(i + v * kLanes), candidate);
    const Ints wins = xsimd::bitwise_cast<std::int32_t>(xsimd::bitwise_cast(candidate > best));
    best_block = xsimd::max(best_block, block & wins);
    best = xsimd::max(best, candidate);
  }
  const Floats top = spread_max(best);
  const Ints holds_top = xsimd::bitwise_cast<std::int32_t>(xsimd::bitwise_cast(best == top));
  const int first = spread_max(best_block & holds_top).first();
  // The last bit keeps the index inside the block even if a NaN made nothing match.
  auto matches = std::uint64_t{1} << (kBlock - 1U);
  for (unsigned offset = 0; offset < kBlock; offset += kLanes) {
    matches |= (revisit(first + static_cast<int>(offset)) == top).mask() << offset;
  }
  return {.index = first + std::countr_zero(matches), .value = top.first()};
}

template <class Visit>
Choice largest(int count, const Visit& visit) {
  return largest(count, visit, visit);
}

}  // namespace kernel_smote::simd
