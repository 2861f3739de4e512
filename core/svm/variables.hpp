#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "indexes.hpp"

namespace kernel_smote {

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
  [[nodiscard]] bool is_free(int i) const { return can_rise(i) && can_fall(i); }

  // How far multiplier i can go in the direction of `sign`.
  [[nodiscard]] double room(int i, double sign) const {
    return sign > 0 ? upper[i] - values[i] : values[i] - lower[i];
  }

  // How much multiplier i wants to move, when its gradient exceeds the bias by `excess`. Below 0, its bound
  // holds it back by that much.
  [[nodiscard]] double violation(int i, double excess) const {
    constexpr double kNever = -std::numeric_limits<double>::infinity();
    return std::max(can_rise(i) ? excess : kNever, can_fall(i) ? -excess : kNever);
  }

  // Lands exactly on a bound that it comes within rounding of: a multiplier left a hair inside would count as
  // free, and set the bias by itself.
  void set(int i, double value) {
    const double hair = 1e-11 * std::max(std::abs(values[i]), std::abs(value));
    if (value > upper[i] - hair) value = upper[i];
    if (value < lower[i] + hair) value = lower[i];
    values[i] = value;
  }

  [[nodiscard]] Extremes extremes() const;
  [[nodiscard]] Variables subset(std::span<const int> rows) const;
};

}  // namespace kernel_smote
