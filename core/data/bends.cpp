#include "data/bends.hpp"

// clang-format off
#include "boost_math_policies.hpp"
// clang-format on

#include <array>
#include <bit>
#include <boost/math/distributions/normal.hpp>
#include <limits>
#include <numbers>
#include <numeric>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// Makes a median deviation estimate a normal distribution's standard deviation.
constexpr double kDeviationToSpread = 1.4826;
// Its square still fits a float.
constexpr double kFarthest = 1e18;
// Ranks are taken among at most this many evenly spaced rows, which places a knot to 0.01 of a normal score.
constexpr int kMostRanked = 20'000;
// Between two knots that leave values out, the normal score rises by no more than this.
constexpr double kScoreStep = 0.15;

// Reorders `values`.
double median_of(std::span<double> values) {
  const int middle = (length(values) - 1) / 2;
  const double lower = number_at_rank(values, middle);
  return values.size() % 2 == 0 ? std::midpoint(lower, std::ranges::min(values.subspan(middle + 1))) : lower;
}

// log x for x ≥ 1, to about 10⁻⁷. xsimd's version converts lane by lane on WebAssembly.
simd::Floats log_from_one(simd::Floats x) {
  constexpr std::int32_t kRootOfHalf = 0x3f3504f3;
  constexpr float kRounder = 0x1.8p23F;
  const simd::Ints bits = xsimd::bitwise_cast<std::int32_t>(x);
  const simd::Ints power = (bits - kRootOfHalf) >> 23;
  // x = 2^power × m with m in [√½, √2), and log m = 2 atanh t.
  const simd::Floats m = xsimd::bitwise_cast<float>(bits - (power << 23));
  const simd::Floats t = (m - 1.0F) / (m + 1.0F);
  const simd::Floats u = t * t;
  const simd::Floats doublings =
      xsimd::bitwise_cast<float>(power + std::bit_cast<std::int32_t>(kRounder)) - kRounder;
  return doublings * std::numbers::ln2_v<float> +
         t * (2.0F + u * (2.0F / 3 + u * (2.0F / 5 + u * (2.0F / 7))));
}

}  // namespace

SoftLog fit_soft_log(std::span<const double> values, std::vector<double>& scratch) {
  scratch.assign(values.begin(), values.end());
  const std::span work(scratch);
  const double centre = median_of(work);
  int count = 0;
  for (const double value : values) {
    work[count] = std::abs(value - centre);
    count += static_cast<int>(!same_but_for_rounding(value, centre));
  }
  const double rate = count == 0 ? 0 : 0.5 / kDeviationToSpread / median_of(work.first(count));
  return {.centre = centre, .rate = std::isfinite(rate) ? rate : 0};
}

void bend(SoftLog curve, std::span<double> values) {
  std::array<float, 16UZ * simd::kBlock> some{};
  for (int first = 0; first < length(values); first += length(some)) {
    const int count = std::min(length(some), length(values) - first);
    for (int i = 0; i < count; ++i) {
      some[i] = static_cast<float>(
          std::clamp((values[first + i] - curve.centre) * curve.rate, -kFarthest, kFarthest));
    }
    for (int i = 0; i < count; i += simd::kLanes) {
      const simd::Floats x = simd::load(&some[i]);
      (log_from_one(xsimd::abs(x) + xsimd::sqrt(x * x + 1.0F)) | (x & simd::Floats(-0.0F)))
          .store_unaligned(&some[i]);
    }
    std::copy_n(some.begin(), count, values.begin() + first);
  }
}

double RankScorer::quantile(int half_ranks, int count) {
  if (length(quantiles_) != 2 * count)
    quantiles_.assign(2UZ * count, std::numeric_limits<double>::quiet_NaN());
  double& known = quantiles_[half_ranks];
  if (std::isnan(known)) known = boost::math::quantile(boost::math::normal(), 0.5 * half_ranks / count);
  return known;
}

NormalScores RankScorer::fit(std::span<const double> values) {
  const int count = std::min(length(values), kMostRanked);
  sorted_.resize(count);
  for (int i = 0; i < count; ++i) sorted_[i] = values[1ULL * i * values.size() / count];
  sort_numbers(sorted_);
  if (count < length(values)) {
    sorted_.front() = std::ranges::min(values);
    sorted_.back() = std::ranges::max(values);
  }
  NormalScores scores{
      .median = std::midpoint(sorted_[(count - 1) / 2], sorted_[count / 2]), .knots = {}, .heights = {}};
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && same_but_for_rounding(sorted_[first], sorted_[end])) ++end;
    const double height = quantile(first + end, count);
    if (scores.knots.size() >= 2 && height - scores.heights[scores.heights.size() - 2] <= kScoreStep) {
      scores.knots.pop_back();
      scores.heights.pop_back();
    }
    scores.knots.push_back(sorted_[first]);
    scores.heights.push_back(height);
  }
  return scores;
}

void bend(std::span<const double> knots, std::span<const double> heights, std::span<double> values) {
  if (knots.size() == 1) {
    std::ranges::fill(values, heights.front());
    return;
  }
  for (double& value : values) {
    // A search without branches, for the last knot but one that is not above the value.
    int left = 0;
    for (int size = length(knots) - 1; size > 1; size -= size / 2) {
      left += knots[left + size / 2] <= value ? size / 2 : 0;
    }
    // In halves, so that no difference overflows.
    const double share = (0.5 * value - 0.5 * knots[left]) / (0.5 * knots[left + 1] - 0.5 * knots[left]);
    value = heights[left] + (share > 0 ? std::min(share, 1.0) : 0) * (heights[left + 1] - heights[left]);
  }
}

}  // namespace kernel_smote
