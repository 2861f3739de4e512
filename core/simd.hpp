#pragma once

#include <cstdint>
#include <numbers>
#include <xsimd/xsimd.hpp>

namespace kernel_smote::simd {

// 128 bits everywhere: it is all that WebAssembly has, and one width gives one order of summation.
#ifdef __wasm_simd128__
using Architecture = xsimd::wasm;
#else
using Architecture = xsimd::make_sized_batch_t<float, 4>::arch_type;
#endif

using Floats = xsimd::batch<float, Architecture>;
using Doubles = xsimd::batch<double, Architecture>;
using Ints = xsimd::batch<std::int32_t, Architecture>;

inline constexpr int kLanes = 4;
// Loops take four vectors a turn, and float arrays are padded to whole turns.
inline constexpr int kVectorsPerBlock = 4;
inline constexpr int kBlock = kLanes * kVectorsPerBlock;

constexpr int padded(int count) { return (count + kBlock - 1) / kBlock * kBlock; }

inline Floats load(const float* from) { return Floats::load_unaligned(from); }
inline Doubles load(const double* from) { return Doubles::load_unaligned(from); }

// Two floats as doubles. xsimd converts lane by lane on WebAssembly.
inline Doubles load_widened(const float* from) {
#ifdef __wasm_simd128__
  return wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(from));
#else
  return {from[0], from[1]};
#endif
}

// Two doubles as floats, or only the first.
inline void store_narrowed(Doubles pair, float* to, bool both) {
#ifdef __wasm_simd128__
  if (both) return wasm_v128_store64_lane(to, wasm_f32x4_demote_f64x2_zero(pair), 0);
#endif
  to[0] = static_cast<float>(pair.first());
  if (both) to[1] = static_cast<float>(pair.get(1));
}

// The largest of four lanes, in all of them.
template <class Vector>
Vector spread_max(Vector lanes) {
  lanes = xsimd::max(lanes,
                     xsimd::swizzle(lanes, xsimd::batch_constant<std::uint32_t, Architecture, 2, 3, 0, 1>()));
  return xsimd::max(lanes,
                    xsimd::swizzle(lanes, xsimd::batch_constant<std::uint32_t, Architecture, 1, 0, 3, 2>()));
}

// 2^x for x ≤ 0, to about one unit in the last place. Results under 10⁻¹⁵ become 0: WebAssembly cannot flush
// subnormals, which are slow. xsimd's version spends as long again on cases that cannot occur here.
inline Floats exp2_of_negative(Floats x) {
  constexpr float kSmallest = -50;
  constexpr float kRounder = 0x1.8p23F;  // Adding it leaves the nearest integer in the low bits.
  const Floats shifted = x + kRounder;
  const Floats fraction = x - (shifted - kRounder);
  const auto taylor = [](int order) {
    double term = 1;
    for (int k = 1; k <= order; ++k) term *= std::numbers::ln2 / k;
    return Floats(static_cast<float>(term));
  };
  Floats sum = taylor(6);
  for (int order = 5; order >= 0; --order) sum = sum * fraction + taylor(order);
  const Ints exponent = xsimd::bitwise_cast<std::int32_t>(shifted) << 23;
  const Floats result = xsimd::bitwise_cast<float>(xsimd::bitwise_cast<std::int32_t>(sum) + exponent);
  return result & xsimd::bitwise_cast(x > Floats(kSmallest));
}

}  // namespace kernel_smote::simd
