#include "stats/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <utility>

#include "error.hpp"
#include "indexes.hpp"
#include "stats/distributions.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Means of the same fold scores, summed in another order, can differ in their last bits.
bool tied(double a, double b) { return std::abs(a - b) <= 1e-13 * std::max(std::abs(a), std::abs(b)); }

std::vector<int> ascending_order(std::span<const double> values) {
  std::vector<int> order = all_indexes(length(values));
  std::ranges::sort(order, {}, [&](int index) { return std::pair{values[index], index}; });
  return order;
}

void add_ranks(std::span<const double> block, bool higher_is_better, std::vector<double>& rank_sums) {
  std::vector<int> order = ascending_order(block);
  if (higher_is_better) std::ranges::reverse(order);
  const int methods = length(order);
  for (int first = 0, end = 0; first < methods; first = end) {
    while (end < methods && tied(block[order[first]], block[order[end]])) ++end;
    for (int place = first; place < end; ++place) rank_sums[order[place]] += (first + 1 + end) / 2.0;
  }
}

void add_tests(std::span<const double> rank_sums, double blocks, Ranking& ranking) {
  const auto methods = static_cast<double>(rank_sums.size());
  ranking.critical_f = kInfinity;
  if (methods < 2) return;

  // Rank sums are multiples of a half, so these sums of squares are exact.
  double spread = 0;
  for (const double sum : rank_sums) {
    const double excess = sum - blocks * (methods + 1) / 2;
    spread += 12 * excess * excess;
  }
  const double widest_spread = blocks * blocks * methods * (methods * methods - 1);
  ranking.chi2 = spread / (blocks * methods * (methods + 1));
  ranking.critical_difference = critical_range(static_cast<int>(methods)) / std::numbers::sqrt2 *
                                std::sqrt(methods * (methods + 1) / (6 * blocks));
  if (blocks < 2) return;

  const double error_freedom = (methods - 1) * (blocks - 1);
  ranking.critical_f = critical_f(methods - 1, error_freedom);
  if (spread < widest_spread) {
    ranking.f = (blocks - 1) * spread / (widest_spread - spread);
    ranking.p = f_tail(ranking.f, methods - 1, error_freedom);
  } else {
    // F would give p = 0 even for two blocks. This is the exact chance that all repeat the first one's order.
    ranking.f = kInfinity;
    ranking.p = std::pow(std::tgamma(methods + 1), 1 - blocks);
  }
}

std::vector<std::vector<int>> find_cliques(std::span<const double> mean_ranks, double separation) {
  const std::vector<int> order = ascending_order(mean_ranks);
  std::vector<std::vector<int>> cliques;
  auto end = order.begin();
  for (auto first = order.begin(); first != order.end(); ++first) {
    const auto previous_end = end;
    while (end != order.end() && mean_ranks[*end] - mean_ranks[*first] < separation) ++end;
    if (end != previous_end && end - first > 1) cliques.emplace_back(first, end);
  }
  return cliques;
}

}  // namespace

Ranking rank_methods(std::span<const double> scores, int methods, bool higher_is_better) {
  if (!std::ranges::all_of(scores, [](double score) { return std::isfinite(score); })) {
    throw Error("bad-settings", "Only finite scores can be ranked.");
  }
  Ranking ranking;
  for (const auto& column : split_columns(scores, methods)) ranking.means.push_back(summarise(column).mean);

  std::vector<double> rank_sums(methods);
  double blocks = 0;
  for (std::size_t start = 0; start < scores.size(); start += methods) {
    add_ranks(scores.subspan(start, methods), higher_is_better, rank_sums);
    blocks += 1;
  }
  for (const double sum : rank_sums) ranking.mean_ranks.push_back(sum / blocks);

  add_tests(rank_sums, blocks, ranking);
  const bool differ = ranking.p < kSignificanceLevel;
  ranking.cliques = find_cliques(ranking.mean_ranks, differ ? ranking.critical_difference : kInfinity);
  return ranking;
}

}  // namespace kernel_smote
