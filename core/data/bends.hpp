#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

// The monotone curves that tame a column of numbers before it is scaled.
namespace kernel_smote {

// The relative error that a few sums, or printing 15 digits, can leave in a number.
inline constexpr double kRoundingShare = 0x1p-46;

inline bool same_but_for_rounding(double a, double b) {
  return std::abs(a - b) <= kRoundingShare * std::max(std::abs(a), std::abs(b));
}

// x ↦ asinh((x − centre) × rate): straight among the usual values, and logarithmic far from them.
struct SoftLog {
  double centre = 0;
  double rate = 0;
};

// Centred on the median of `values`, with a rate of 1 / 2s. s is 1.4826 × the median of the deviations that
// are not 0, so that a column of mostly zeros has a spread too. `scratch` is for reuse between calls.
SoftLog fit_soft_log(std::span<const double> values, std::vector<double>& scratch);
void bend(SoftLog curve, std::span<double> values);

struct NormalScores {
  double median = 0;
  std::vector<double> knots;
  std::vector<double> heights;
};

// The normal quantile of each value's mid-rank, at a few dozen knots.
class RankScorer {
 public:
  NormalScores fit(std::span<const double> values);

 private:
  double quantile(int half_ranks, int count);

  std::vector<double> sorted_;
  // By half-rank. Most columns have the same count of values, and so the same quantiles.
  std::vector<double> quantiles_;
};

// Joins the heights at rising knots by straight lines, level beyond the ends.
void bend(std::span<const double> knots, std::span<const double> heights, std::span<double> values);

}  // namespace kernel_smote
