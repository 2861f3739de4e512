#pragma once

namespace kernel_smote {

// The level of every test. Intervals cover one minus this.
inline constexpr double kSignificanceLevel = 0.05;

// P(Z > z) under the standard normal distribution.
double normal_tail(double z);

// The z >= 0 with that tail.
double normal_with_tail(double tail);

// P(T > t) under Student's t distribution.
double t_tail(double t, double freedom);

// The t that |T| exceeds with probability kSignificanceLevel.
double critical_t(double freedom);

// P(F > f) under Fisher's F distribution.
double f_tail(double f, double numerator_freedom, double denominator_freedom);

// The f that F exceeds with probability kSignificanceLevel.
double critical_f(double numerator_freedom, double denominator_freedom);

// The chance that the range of `count` >= 2 standard normal draws exceeds `range`: the studentized range at
// infinite degrees of freedom.
double range_tail(double range, int count);

// The range that is exceeded with probability kSignificanceLevel.
double critical_range(int count);

}  // namespace kernel_smote
