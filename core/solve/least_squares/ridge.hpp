#pragma once

#include <array>
#include <iterator>

namespace kernel_smote {

// The ridges λ that a fit may have, for kernel values up to 1 and row weights near 1.
inline constexpr std::array kRidges{0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0};

// The ridge with the lowest loss(ridge), by walking downhill from `start`, which is one of them. A held-out
// squared error is smooth in the ridge and has one valley, so about three trials find it.
template <class Loss>
double best_ridge(double start, const Loss& loss) {
  int best = 0;
  while (kRidges[best] < start) ++best;
  double lowest = loss(kRidges[best]);
  for (const int step : {-1, 1}) {
    const int from = best;
    for (int next = best + step; next >= 0 && next < std::ssize(kRidges); next += step) {
      const double tried = loss(kRidges[next]);
      if (!(tried < lowest)) break;
      lowest = tried;
      best = next;
    }
    if (best != from) break;
  }
  return kRidges[best];
}

}  // namespace kernel_smote
