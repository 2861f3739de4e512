#include "stats/distributions.hpp"

// clang-format off
#include "boost_math_policies.hpp"
// clang-format on

#include <boost/math/quadrature/trapezoidal.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <numbers>

namespace kernel_smote {
namespace {

// Where a falling tail probability reaches `level`.
template <typename Tail>
double critical_value(Tail tail, double level = kSignificanceLevel) {
  constexpr double kAboveEveryCriticalValue = 256;  // F on 1 and 1 degrees of freedom comes to 161.
  const auto excess = [&](double x) { return tail(x) - level; };
  const boost::math::tools::eps_tolerance<double> close_enough;
  return boost::math::tools::bisect(excess, 0.0, kAboveEveryCriticalValue, close_enough).first;
}

}  // namespace

double normal_tail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

double normal_with_tail(double tail) { return tail < 0.5 ? critical_value(normal_tail, tail) : 0; }

// One minus the chance that some draw is the lowest, at z, and the others lie within `range` above it.
double range_tail(double range, int count) {
  const auto lowest_at = [=](double z) {
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    return count * density * std::pow(normal_tail(z) - normal_tail(z + range), count - 1);
  };
  constexpr double kReach = 9;
  constexpr double kTolerance = 1e-10;
  return 1 - boost::math::quadrature::trapezoidal(lowest_at, -kReach, kReach, kTolerance);
}

double f_tail(double f, double numerator_freedom, double denominator_freedom) {
  const double x = denominator_freedom / (denominator_freedom + numerator_freedom * f);
  return boost::math::ibeta(denominator_freedom / 2, numerator_freedom / 2, x);
}

double critical_f(double numerator_freedom, double denominator_freedom) {
  return critical_value([=](double f) { return f_tail(f, numerator_freedom, denominator_freedom); });
}

// The square of T is F with one numerator degree of freedom.
double t_tail(double t, double freedom) {
  const double beyond = f_tail(t * t, 1, freedom) / 2;
  return t > 0 ? beyond : 1 - beyond;
}

double critical_t(double freedom) { return std::sqrt(critical_f(1, freedom)); }

double critical_range(int count) {
  return critical_value([=](double range) { return range_tail(range, count); });
}

}  // namespace kernel_smote
