#include "solve/dual/smo.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "simd.hpp"
#include "solve/dual/largest.hpp"

namespace kernel_smote {
namespace {

using simd::Choice;
using simd::Doubles;
using simd::Floats;

constexpr float kInfinity = std::numeric_limits<float>::infinity();

// The gradient, with an infinite mask added to hide the multipliers that cannot move one way.
struct Masked {
  const float* gradient;
  const float* mask;

  Floats operator()(int i) const { return simd::load(gradient + i) + simd::load(mask + i); }
  [[nodiscard]] float at(int i) const { return gradient[i] + mask[i]; }
};

// A step raises one multiplier and lowers another by as much, in two passes over floats.
class Smo {
 public:
  explicit Smo(Subproblem& problem)
      : problem_(&problem),
        count_(simd::padded(problem.size())),
        rooms_(problem.size()),
        gradient_(count_),
        rise_mask_(count_, -kInfinity),
        fall_mask_(count_, kInfinity),
        half_diagonal_(count_, 1) {
    const Variables& variables = problem.variables();
    // Only differences of the gradient matter, and floats are finest near 0.
    const double middle = variables.extremes().middle();
    for (int i = 0; i < problem.size(); ++i) {
      gradient_[i] = static_cast<float>(variables.gradient[i] - middle);
      half_diagonal_[i] = problem.diagonal(i) / 2;
      set_rooms(i, Doubles(variables.room(i, 1), variables.room(i, -1)));
    }
  }

  SmoOutcome run(float tolerance, int most_steps) {
    const Masked falling{.gradient = gradient_.data(), .mask = fall_mask_.data()};
    Choice up = simd::largest(count_, rising());
    for (; outcome_.steps < most_steps && up.index < problem_->size(); ++outcome_.steps) {
      const float* up_row = problem_->row(up.index);
      int down = best_partner(up, up_row, falling);
      // Only a poor best partner can mean the end, so the gap needs no pass of its own until then.
      if (!(up.value - falling.at(down) >= tolerance)) {
        const Choice lowest = simd::largest(count_, [falling](int i) { return -falling(i); });
        if (!(up.value + lowest.value >= tolerance)) break;
        if (!(up.value - falling.at(down) > tolerance / 4)) down = lowest.index;
      }
      up = step(up.index, up_row, down);
    }
    write_back();
    return outcome_;
  }

 private:
  [[nodiscard]] Masked rising() const { return {.gradient = gradient_.data(), .mask = rise_mask_.data()}; }

  void set_rooms(int i, Doubles rooms) {
    static constexpr std::array kMasks{kInfinity, 0.0F};
    rooms.store_unaligned(rooms_[i].data());
    const auto open = (rooms > Doubles(0)).mask();
    rise_mask_[i] = -kMasks[open & 1U];
    fall_mask_[i] = kMasks[open >> 1U];
  }

  void write_back() {
    Variables& variables = problem_->variables();
    for (int i = 0; i < variables.size(); ++i) {
      const auto [rise, fall] = rooms_[i];
      if (rise == variables.room(i, 1) && fall == variables.room(i, -1)) continue;
      variables.values[i] = rise < fall ? variables.upper[i] - rise : variables.lower[i] + fall;
    }
  }

  // The partner that promises the most gain: slope² / curvature.
  [[nodiscard]] int best_partner(Choice up, const float* up_row, Masked falling) const {
    // The nudge keeps the curvature between duplicate rows above 0.
    const Floats own_half(half_diagonal_[up.index] * (1 + 1e-6F) + 1e-20F);
    const auto gain = [=, half_diagonal = half_diagonal_.data(), top = Floats(up.value)](int i) {
      const Floats slope = xsimd::max(top - falling(i), Floats(0));
      return slope * slope / ((simd::load(half_diagonal + i) - simd::load(up_row + i)) + own_half);
    };
    return simd::largest(count_, gain).index;
  }

  // Moves the pair, updates the gradient, and returns the next multiplier to raise. Even its single numbers
  // are vectors, since a scalar minimum in WebAssembly is a branch that the processor cannot predict.
  Choice step(int up, const float* up_row, int down) {
    const float* down_row = problem_->row(down);
    const Doubles curvature(2 *
                            (static_cast<double>(half_diagonal_[up]) + half_diagonal_[down] - up_row[down]));
    const Doubles unbounded =
        Doubles(gradient_[up] - gradient_[down]) / xsimd::max(curvature, Doubles(1e-12));
    const Doubles distance =
        xsimd::min(unbounded, xsimd::min(Doubles(rooms_[up][0]), Doubles(rooms_[down][1])));
    outcome_.inner_steps += static_cast<int>((distance == unbounded).mask() & 1U);
    const auto shift = [&](int i, Doubles direction) {
      const Doubles rooms = simd::load(rooms_[i].data()) + distance * direction;
      set_rooms(i, rooms & xsimd::bitwise_cast(rooms > distance * kHair));
    };
    shift(up, Doubles(-1.0, 1.0));
    shift(down, Doubles(1.0, -1.0));
    const auto update = [=, gradient = gradient_.data(), mask = rise_mask_.data(),
                         scale = Floats(static_cast<float>(distance.first()))](int i) {
      const Floats slope =
          simd::load(gradient + i) - scale * (simd::load(up_row + i) - simd::load(down_row + i));
      slope.store_unaligned(gradient + i);
      return slope + simd::load(mask + i);
    };
    return simd::largest(count_, update, rising());
  }

  Subproblem* problem_;
  int count_;
  // How far each multiplier can rise, and fall.
  std::vector<std::array<double, 2>> rooms_;
  std::vector<float> gradient_;
  std::vector<float> rise_mask_;
  std::vector<float> fall_mask_;
  std::vector<float> half_diagonal_;
  SmoOutcome outcome_;
};

}  // namespace

SmoOutcome run_smo(Subproblem& problem, double tolerance, int most_steps) {
  return Smo(problem).run(static_cast<float>(tolerance), most_steps);
}

}  // namespace kernel_smote
