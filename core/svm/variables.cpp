#include "svm/variables.hpp"

#include "simd.hpp"

namespace kernel_smote {

Extremes Variables::extremes() const {
  Extremes found;
  simd::Doubles rising(found.rising);
  simd::Doubles falling(found.falling);
  int i = 0;
  for (; i + 2 <= size(); i += 2) {
    const simd::Doubles value = simd::load(&values[i]);
    const simd::Doubles slope = simd::load(&gradient[i]);
    rising =
        xsimd::max(rising, xsimd::select(value < simd::load(&upper[i]), slope, simd::Doubles(found.rising)));
    falling = xsimd::min(falling,
                         xsimd::select(value > simd::load(&lower[i]), slope, simd::Doubles(found.falling)));
  }
  found = {.rising = std::max(rising.get(0), rising.get(1)),
           .falling = std::min(falling.get(0), falling.get(1))};
  if (i < size() && can_rise(i)) found.rising = std::max(found.rising, gradient[i]);
  if (i < size() && can_fall(i)) found.falling = std::min(found.falling, gradient[i]);
  return found;
}

Variables Variables::subset(std::span<const int> rows) const {
  return {.values = pick(values, rows),
          .lower = pick(lower, rows),
          .upper = pick(upper, rows),
          .gradient = pick(gradient, rows)};
}

}  // namespace kernel_smote
