#include "stats/signed_ranks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "indexes.hpp"
#include "stats/distributions.hpp"
#include "stats/ranks.hpp"

namespace kernel_smote {
namespace {

// The chance that ranks which each count or not, by the toss of a coin, add up to at most `sum`.
double chance_of_at_most(const std::vector<double>& ranks, double sum) {
  std::vector<double> chances(static_cast<int>(2 * sum) + 1);  // Ranks are multiples of a half.
  chances[0] = 1;
  for (const double rank : ranks) {
    const int halves = static_cast<int>(2 * rank);
    for (int at = length(chances) - 1; at >= 0; --at) {
      chances[at] = (chances[at] + (at >= halves ? chances[at - halves] : 0)) / 2;
    }
  }
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

}  // namespace

SignedRanks signed_ranks(std::span<const double> a, std::span<const double> b) {
  double largest = 0;
  for (int i = 0; i < length(a); ++i) largest = std::max({largest, std::abs(a[i]), std::abs(b[i])});
  const double tolerance = kRoundingOfScores * largest;
  const std::vector unequal =
      indexes_where(length(a), [&](int i) { return std::abs(a[i] - b[i]) > tolerance; });
  std::vector<double> sizes;
  sizes.reserve(unequal.size());
  for (const int i : unequal) sizes.push_back(std::abs(a[i] - b[i]));
  const std::vector ranks = ascending_ranks(sizes, tolerance);

  SignedRanks test{.ties = length(a) - length(unequal)};
  double squares = 0;
  for (int at = 0; at < length(unequal); ++at) {
    const bool won = a[unequal[at]] > b[unequal[at]];
    ++(won ? test.wins : test.losses);
    (won ? test.rank_sum_for : test.rank_sum_against) += ranks[at];
    squares += ranks[at] * ranks[at];
  }
  if (unequal.empty()) return test;

  const double pairs = length(a);
  const bool all_distinct = squares == pairs * (pairs + 1) * (2 * pairs + 1) / 6;
  const double tail =
      pairs <= (all_distinct ? 50 : 13)
          ? chance_of_at_most(ranks, std::min(test.rank_sum_for, test.rank_sum_against))
          : normal_tail(std::abs(test.rank_sum_for - test.rank_sum_against) / std::sqrt(squares));
  test.p = std::min(2 * tail, 1.0);
  return test;
}

}  // namespace kernel_smote
