#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "kernel/row_cache.hpp"
#include "simd.hpp"

namespace kernel_smote {

// sums += Σₖ weights[k] × row_at(k). Weights reach 10³ and cancel to about 1, so floats would not do for the
// sum. The last RowCache::kRowsHeld rows that row_at gave must stay valid.
template <class RowAt>
void add_weighted_rows(const RowAt& row_at, std::span<const double> weights, std::span<double> sums) {
  constexpr int kTogether = RowCache::kRowsHeld;
  const int count = length(sums);
  double* const out = sums.data();
  for (int first = 0; first < length(weights); first += kTogether) {
    std::array<const float*, kTogether> rows{};
    std::array<double, kTogether> w{};
    for (int k = 0; k < kTogether; ++k) {
      const bool exists = first + k < length(weights);
      rows[k] = exists ? row_at(first + k) : rows[0];
      w[k] = exists ? weights[first + k] : 0;
    }
    Heartbeat::count(kTogether * count);
    int i = 0;
    for (; i + 2 <= count; i += 2) {
      const auto term = [&](int k) { return simd::load_widened(rows[k] + i) * w[k]; };
      (simd::load(out + i) + ((term(0) + term(1)) + (term(2) + term(3)))).store_unaligned(out + i);
    }
    if (i < count)
      out[i] += (rows[0][i] * w[0] + rows[1][i] * w[1]) + (rows[2][i] * w[2] + rows[3][i] * w[3]);
  }
}

}  // namespace kernel_smote
