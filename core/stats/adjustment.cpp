#include "stats/adjustment.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "stats/distributions.hpp"

namespace kernel_smote {

std::vector<double> adjust_by_holm(std::span<const double> p) {
  std::vector<double> adjusted(p.size());
  double least = 0;
  for (int remaining = length(p); const int test : ascending_order(p)) {
    adjusted[test] = least = std::clamp(p[test] * remaining--, least, 1.0);
  }
  return adjusted;
}

double adjust_for_range(double p, int methods) {
  const double bonferroni = std::min(p * methods * (methods - 1) / 2, 1.0);
  // Far out the two agree, and the range's integral has no digits left.
  if (methods <= 2 || bonferroni < 1e-6) return bonferroni;
  return std::clamp(range_tail(std::numbers::sqrt2 * normal_with_tail(p / 2), methods), p, bonferroni);
}

// The tail of χ² with an even number of degrees of freedom is a Poisson sum.
double combine_p(std::span<const double> p) {
  double evidence = 0;
  for (const double one : p) evidence -= std::log(std::max(one, std::numeric_limits<double>::min()));
  if (!(evidence > 0)) return 1;
  double tail = 0;
  double log_term = -evidence;
  for (int count = 1; count <= length(p); ++count) {
    tail += std::exp(log_term);
    log_term += std::log(evidence / count);
  }
  return std::min(tail, 1.0);
}

}  // namespace kernel_smote
