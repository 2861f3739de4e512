#include "kernel/kernel.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "heartbeat.hpp"
#include "named.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

using simd::Floats;

// x ↦ exp(−γx)
class Decay {
 public:
  explicit Decay(const Kernel& kernel) : rate_(static_cast<float>(-kernel.gamma * std::numbers::log2e)) {}
  Floats operator()(Floats x) const { return simd::exp2_of_negative(rate_ * x); }

 private:
  Floats rate_;
};

Floats power(Floats base, double degree) {
  Floats result = base;
  for (int factors = 1; factors < degree; ++factors) result *= base;
  return result;
}

Floats affine(const Kernel& kernel, Floats dot) {
  return dot * static_cast<float>(kernel.gamma) + static_cast<float>(kernel.coef0);
}

// A measure folds one feature after another into a total. Each is exactly symmetric in u and v.

struct SquaredDistance {
  static constexpr float kStart = 0;
  static auto step(const Kernel& /*kernel*/) {
    return [](Floats total, Floats u, Floats v) { return total + (u - v) * (u - v); };
  }
};

struct DotProduct {
  static constexpr float kStart = 0;
  static auto step(const Kernel& /*kernel*/) {
    return [](Floats total, Floats u, Floats v) { return total + u * v; };
  }
};

struct SumOfGaussians {
  static constexpr float kStart = 0;
  static auto step(const Kernel& kernel) {
    return [decay = Decay(kernel)](Floats total, Floats u, Floats v) {
      return total + decay((u - v) * (u - v));
    };
  }
};

struct ProductOfSplines {
  static constexpr float kStart = 1;
  static auto step(const Kernel& /*kernel*/) {
    return [](Floats total, Floats u, Floats v) {
      const Floats m = xsimd::min(u, v);
      return total * (1.0F + u * v + m * (u * v + m * (m * (1.0F / 3) - (u + v) * 0.5F)));
    };
  }
};

template <class Measure>
void measure(const Kernel& kernel, const float* point, PointBlocks others, float* out) {
  Heartbeat::count(1.0 * simd::kBlock * others.blocks * others.width);
  const auto step = Measure::step(kernel);
  const auto fold_blocks = [&](const auto& partner_of) {
    const float* values = others.values;
    for (int block = 0; block < others.blocks; ++block, out += simd::kBlock) {
      std::array<Floats, simd::kVectorsPerBlock> totals;
      totals.fill(Floats(Measure::kStart));
      for (int feature = 0; feature < others.width; ++feature, values += simd::kBlock) {
        for (int v = 0; v < simd::kVectorsPerBlock; ++v) {
          const Floats other = simd::load(values + v * simd::kLanes);
          totals[v] = step(totals[v], partner_of(feature, other), other);
        }
      }
      for (int v = 0; v < simd::kVectorsPerBlock; ++v) totals[v].store_unaligned(out + v * simd::kLanes);
    }
  };
  if (point == nullptr) {
    fold_blocks([](int /*feature*/, Floats other) { return other; });
  } else {
    fold_blocks([&](int feature, Floats /*other*/) { return Floats(point[feature]); });
  }
}

Floats unchanged(const Kernel& /*kernel*/, Floats value) { return value; }
Floats gaussian(const Kernel& kernel, Floats squared) { return Decay(kernel)(squared); }
Floats laplacian(const Kernel& kernel, Floats squared) { return Decay(kernel)(xsimd::sqrt(squared)); }
Floats polynomial(const Kernel& kernel, Floats dot) { return power(affine(kernel, dot), kernel.degree); }
Floats sigmoid(const Kernel& kernel, Floats dot) { return xsimd::tanh(affine(kernel, dot)); }
Floats anova(const Kernel& kernel, Floats sum) { return power(sum, kernel.degree); }

template <Floats (*formula)(const Kernel&, Floats)>
void finish(const Kernel& kernel, const float* measures, int count, float* out) {
  // A local copy cannot alias `out`, so its parameters stay in registers.
  const Kernel parameters{.name = {}, .gamma = kernel.gamma, .degree = kernel.degree, .coef0 = kernel.coef0};
  for (int i = 0; i < count; i += simd::kLanes) {
    formula(parameters, simd::load(measures + i)).store_unaligned(out + i);
  }
}

}  // namespace

std::span<const KernelFamily> kernel_families() {
  static const std::vector<KernelFamily> kFamilies{
      {.name = "gaussian",
       .title = "Gaussian",
       .description = "exp(−γ‖x−x′‖²): smooth boundaries of any shape, and the usual first choice.",
       .gamma = {1e-3, 1e-2, 1e-1, 1, 1e1, 1e2, 1e3},
       .vanishes = true,
       .measure = measure<SquaredDistance>,
       .finish = finish<gaussian>},
      {.name = "linear",
       .title = "Linear",
       .description = "x·x′: a flat boundary, which suits tables with more columns than rows.",
       .measure = measure<DotProduct>,
       .finish = finish<unchanged>},
      {.name = "polynomial",
       .title = "Polynomial",
       .description = "(γ x·x′ + r)^d: products of up to d features.",
       .gamma = {1e-3, 1e-2, 1e-1},
       .degree = {2, 3},
       .coef0 = {1},
       .measure = measure<DotProduct>,
       .finish = finish<polynomial>},
      {.name = "sigmoid",
       .title = "Sigmoid",
       .description = "tanh(γ x·x′ + r): like a layer of a neural network, and not positive semidefinite.",
       .gamma = {1e-3, 1e-2, 1e-1, 1},
       .coef0 = {-1, 0},
       .definite = false,
       .measure = measure<DotProduct>,
       .finish = finish<sigmoid>},
      {.name = "laplacian",
       .title = "Laplacian",
       .description = "exp(−γ‖x−x′‖): rougher boundaries than the Gaussian, and less sensitive to γ.",
       .gamma = {1e-3, 1e-2, 1e-1, 1, 1e1},
       .vanishes = true,
       .measure = measure<SquaredDistance>,
       .finish = finish<laplacian>},
      {.name = "adaptive",
       .title = "Adaptive",
       .description = "The Laplacian, after learning which columns matter, and where.",
       .gamma = {0.1, 0.3, 1, 3},
       .learnt = true,
       .vanishes = true,
       .measure = measure<SquaredDistance>,
       .finish = finish<laplacian>},
      {.name = "anova",
       .title = "ANOVA",
       .description = "(Σⱼ exp(−γ(xⱼ−x′ⱼ)²))^d: a curve for each feature, and interactions of up to d.",
       .gamma = {1e-2, 1e-1, 1},
       .degree = {1, 2},
       .measure_uses_gamma = true,
       .isotropic = false,
       .measure = measure<SumOfGaussians>,
       .finish = finish<anova>},
      {.name = "spline",
       .title = "Linear spline",
       .description = "A product of linear splines on features scaled to [0, 1], with no width to tune.",
       .unit_range = true,
       .isotropic = false,
       .measure = measure<ProductOfSplines>,
       .finish = finish<unchanged>},
  };
  return kFamilies;
}

const KernelFamily& kernel_family(std::string_view name) {
  return entry_named(kernel_families(), name, "kernel");
}

}  // namespace kernel_smote
