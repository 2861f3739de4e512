#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "indexes.hpp"

namespace kernel_smote {

// A multiplier that rounding leaves this share of its size inside a bound would count as free, and set the
// bias by itself.
inline constexpr double kHair = 1e-11;

// The largest gradient among multipliers that can rise, and the smallest among those that can fall. The
// solution is optimal when the first does not exceed the second.
struct Extremes {
  double rising = -std::numeric_limits<double>::infinity();
  double falling = std::numeric_limits<double>::infinity();

  [[nodiscard]] double gap() const { return rising - falling; }
  [[nodiscard]] double middle() const { return (rising + falling) / 2; }
};

// The multipliers of a dual problem, or of a part of one, with their bounds and the objective's gradient.
struct Variables {
  std::vector<double> values;
  std::vector<double> lower;
  std::vector<double> upper;
  std::vector<double> gradient;

  [[nodiscard]] int size() const { return length(values); }
  [[nodiscard]] bool can_rise(int i) const { return values[i] < upper[i]; }
  [[nodiscard]] bool can_fall(int i) const { return values[i] > lower[i]; }
  [[nodiscard]] bool is_free(int i) const {
    return (static_cast<int>(can_rise(i)) & static_cast<int>(can_fall(i))) != 0;
  }

  // How far multiplier i can go in the direction of `sign`.
  [[nodiscard]] double room(int i, double sign) const {
    return sign > 0 ? upper[i] - values[i] : values[i] - lower[i];
  }

  // Lands exactly on a bound that it comes within a hair of.
  void set(int i, double value) {
    const double hair = kHair * std::max(std::abs(values[i]), std::abs(value));
    if (value > upper[i] - hair) value = upper[i];
    if (value < lower[i] + hair) value = lower[i];
    values[i] = value;
  }

  // Those that can move the way that their gradient less `bias` points, if that is over `least` in size. A
  // negative `least` also finds those that their bound holds by less than that much.
  [[nodiscard]] std::vector<int> violators(double bias, double least) const;

  [[nodiscard]] int count_free() const;
  // How many are at a bound other than 0.
  [[nodiscard]] int count_at_cost() const;
  [[nodiscard]] Extremes extremes() const;
  // As in LIBSVM: the free multipliers' mean gradient or, with none, the middle of what the others allow.
  [[nodiscard]] double bias() const;
  [[nodiscard]] Variables subset(std::span<const int> rows) const;
};

}  // namespace kernel_smote
