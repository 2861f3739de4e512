#include "svm/smo.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <vector>

#include "simd.hpp"

namespace kernel_smote {
namespace {

using simd::Floats;
using simd::Ints;

constexpr float kInfinity = std::numeric_limits<float>::infinity();

struct Choice {
  int index;
  float value;
};

// The largest entry of the vectors that `visit` gives for each offset, without a branch. The scan notes only
// which block won; `revisit` then gives that block's vectors again.
template <class Visit, class Revisit>
Choice largest(int count, const Visit& visit, const Revisit& revisit) {
  Floats best(-kInfinity);
  Ints best_block(0);
  Ints block(0);
  for (int i = 0; i < count; i += simd::kBlock, block += simd::kBlock) {
    const Floats low = xsimd::max(visit(i), visit(i + simd::kLanes));
    const Floats high = xsimd::max(visit(i + 2 * simd::kLanes), visit(i + 3 * simd::kLanes));
    const Floats candidate = xsimd::max(low, high);
    const Ints wins = xsimd::bitwise_cast<std::int32_t>(xsimd::bitwise_cast(candidate > best));
    best_block = xsimd::max(best_block, block & wins);
    best = xsimd::max(best, candidate);
  }
  const Floats top = simd::spread_max(best);
  const Ints holds_top = xsimd::bitwise_cast<std::int32_t>(xsimd::bitwise_cast(best == top));
  const int first = simd::spread_max(best_block & holds_top).first();
  // The last bit keeps the index inside the block even if a NaN made nothing match.
  auto matches = std::uint64_t{1} << (simd::kBlock - 1U);
  for (unsigned offset = 0; offset < simd::kBlock; offset += simd::kLanes) {
    matches |= (revisit(first + static_cast<int>(offset)) == top).mask() << offset;
  }
  return {.index = first + std::countr_zero(matches), .value = top.first()};
}

template <class Visit>
Choice largest(int count, const Visit& visit) {
  return largest(count, visit, visit);
}

// A step raises one multiplier and lowers another by as much. It is two passes over floats, in which
// multipliers that cannot move are hidden by adding an infinite mask to their gradient.
class Smo {
 public:
  explicit Smo(Subproblem& problem)
      : problem_(&problem),
        variables_(&problem.variables()),
        count_(simd::padded(problem.size())),
        gradient_(count_),
        rise_mask_(count_, -kInfinity),
        fall_mask_(count_, kInfinity),
        half_diagonal_(count_, 1) {
    // Only differences of the gradient matter, and floats are finest near 0.
    const double middle = variables_->extremes().middle();
    for (int i = 0; i < problem.size(); ++i) {
      gradient_[i] = static_cast<float>(variables_->gradient[i] - middle);
      half_diagonal_[i] = problem.diagonal(i) / 2;
      set_masks(i);
    }
  }

  int run(float tolerance, int most_steps) {
    Choice up = largest(count_, rising());
    for (int steps = 0; steps < most_steps; ++steps) {
      if (up.index >= problem_->size()) return steps;
      const float* up_row = problem_->row(up.index);
      int down = best_partner(up, up_row);
      // Only a poor best partner can mean the end, so the gap needs no pass of its own until then.
      if (!(up.value - (gradient_[down] + fall_mask_[down]) >= tolerance)) {
        const Choice lowest = largest(count_, [falling = falling()](int i) { return -falling(i); });
        if (!(up.value + lowest.value >= tolerance)) return steps;
        if (!(up.value > gradient_[down] + fall_mask_[down] + tolerance / 4)) down = lowest.index;
      }
      up = step(up.index, up_row, down);
    }
    return most_steps;
  }

 private:
  struct Masked {
    const float* gradient;
    const float* mask;
    Floats operator()(int i) const { return simd::load(gradient + i) + simd::load(mask + i); }
  };

  [[nodiscard]] Masked rising() const { return {.gradient = gradient_.data(), .mask = rise_mask_.data()}; }
  [[nodiscard]] Masked falling() const { return {.gradient = gradient_.data(), .mask = fall_mask_.data()}; }

  void set_masks(int i) {
    rise_mask_[i] = variables_->can_rise(i) ? 0 : -kInfinity;
    fall_mask_[i] = variables_->can_fall(i) ? 0 : kInfinity;
  }

  // The partner that promises the most gain: slope² / curvature.
  [[nodiscard]] int best_partner(Choice up, const float* up_row) const {
    // The nudge keeps the curvature between duplicate rows above 0.
    const float own_half = half_diagonal_[up.index] * (1 + 1e-6F) + 1e-20F;
    return largest(count_,
                   [=, falling = falling(), half_diagonal = half_diagonal_.data()](int i) {
                     const Floats slope = xsimd::max(up.value - falling(i), Floats(0));
                     return slope * slope /
                            ((simd::load(half_diagonal + i) - simd::load(up_row + i)) + own_half);
                   })
        .index;
  }

  // Moves the pair, updates the gradient, and returns the next multiplier to raise.
  Choice step(int up, const float* up_row, int down) {
    const float* down_row = problem_->row(down);
    const double curvature =
        2 * (static_cast<double>(half_diagonal_[up]) + half_diagonal_[down] - up_row[down]);
    const double unbounded = (gradient_[up] - gradient_[down]) / std::max(curvature, 1e-12);
    const double distance = std::min({unbounded, variables_->room(up, 1), variables_->room(down, -1)});
    variables_->set(up, variables_->values[up] + distance);
    variables_->set(down, variables_->values[down] - distance);
    set_masks(up);
    set_masks(down);
    const auto update = [=, gradient = gradient_.data(), mask = rise_mask_.data(),
                         scale = Floats(static_cast<float>(distance))](int i) {
      const Floats slope =
          simd::load(gradient + i) - scale * (simd::load(up_row + i) - simd::load(down_row + i));
      slope.store_unaligned(gradient + i);
      return slope + simd::load(mask + i);
    };
    return largest(count_, update, rising());
  }

  Subproblem* problem_;
  Variables* variables_;
  int count_;
  std::vector<float> gradient_;
  std::vector<float> rise_mask_;
  std::vector<float> fall_mask_;
  std::vector<float> half_diagonal_;
};

}  // namespace

int run_smo(Subproblem& problem, double tolerance, int most_steps) {
  return Smo(problem).run(static_cast<float>(tolerance), most_steps);
}

}  // namespace kernel_smote
