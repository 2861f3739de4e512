#include "solve/dual/variables.hpp"

#include "simd.hpp"

namespace kernel_smote {

std::vector<int> Variables::violators(double bias, double least) const {
  return indexes_where(size(), [=, value = values.data(), low = lower.data(), high = upper.data(),
                                slope = gradient.data()](int i) {
    // Bitwise, since a branch here would be mispredicted.
    return (static_cast<int>(value[i] < high[i]) & static_cast<int>(slope[i] - bias >= least)) |
           (static_cast<int>(value[i] > low[i]) & static_cast<int>(bias - slope[i] >= least));
  });
}

int Variables::count_free() const {
  int free = 0;
  for (int i = 0; i < size(); ++i) free += static_cast<int>(is_free(i));
  return free;
}

int Variables::count_at_cost() const {
  return size() - static_cast<int>(std::ranges::count(values, 0.0)) - count_free();
}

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

double Variables::bias() const {
  double sum = 0;
  const std::vector free = indexes_where(size(), [&](int i) { return is_free(i); });
  for (const int i : free) sum += gradient[i];
  if (!free.empty()) return sum / length(free);
  const Extremes allowed = extremes();
  if (std::isinf(allowed.rising)) return allowed.falling;
  return std::isinf(allowed.falling) ? allowed.rising : allowed.middle();
}

Variables Variables::subset(std::span<const int> rows) const {
  return {.values = pick(values, rows),
          .lower = pick(lower, rows),
          .upper = pick(upper, rows),
          .gradient = pick(gradient, rows)};
}

}  // namespace kernel_smote
