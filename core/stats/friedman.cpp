#include "stats/friedman.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <utility>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "random.hpp"
#include "stats/distributions.hpp"

namespace kernel_smote {
namespace {

// Twice each rank's distance from the mean rank, which is a whole number.
using Excesses = std::vector<int>;

void add_excesses(Excesses& sums, const Excesses& block) {
  std::ranges::transform(sums, block, sums.begin(), std::plus{});
}

double spread_of(const Excesses& sums) {
  double spread = 0;
  for (const double sum : sums) spread += sum * sum;
  return spread;
}

// Adds the blocks one at a time. Under the null the methods are alike, so sums are kept in sorted order, and
// the first block's order does not matter. Gives up where that is more work than sampling.
std::optional<double> exact_p(std::vector<Excesses> blocks, double observed) {
  constexpr double kMostWork = 1e5;
  for (Excesses& block : blocks) sort_numbers(block);
  const double most_orders = std::tgamma(length(blocks.front()) + 1);
  std::map<Excesses, double> chances{{blocks.front(), 1}};
  double work = 0;
  for (Excesses& block : std::span(blocks).subspan(1)) {
    work += most_orders * length(chances);
    if (work > kMostWork) return std::nullopt;
    std::vector<Excesses> orders{block};
    while (std::ranges::next_permutation(block).found) orders.push_back(block);
    for (const auto& [sums, chance] : std::exchange(chances, {})) {
      for (Excesses next : orders) {
        add_excesses(next, sums);
        sort_numbers(next);
        chances[next] += chance / length(orders);
      }
    }
  }
  double p = 0;
  for (const auto& [sums, chance] : chances) p += spread_of(sums) >= observed ? chance : 0;
  return std::min(p, 1.0);
}

// The table itself counts as one of the orders, which keeps the level and never gives 0.
double sampled_p(std::vector<Excesses> blocks, double observed) {
  constexpr int kOrders = 10'000;
  // So that the order in which methods and data sets were listed does not matter.
  for (Excesses& block : blocks) sort_numbers(block);
  std::ranges::sort(blocks);
  Random random(0);
  int reached = 1;
  for (int order = 1; order < kOrders; ++order) {
    Excesses sums(blocks.front().size());
    for (Excesses& block : blocks) {
      random.shuffle(block);
      add_excesses(sums, block);
    }
    reached += spread_of(sums) >= observed ? 1 : 0;
    Heartbeat::count(length(blocks) * length(sums));
  }
  return static_cast<double>(reached) / kOrders;
}

}  // namespace

Friedman friedman_test(std::span<const std::vector<double>> ranks) {
  const double blocks = length(ranks);
  const double methods = length(ranks.front());
  std::vector<Excesses> excesses;
  Excesses sums(ranks.front().size());
  for (const std::vector<double>& block : ranks) {
    Excesses& excess = excesses.emplace_back();
    for (const double rank : block) excess.push_back(static_cast<int>(2 * rank - methods - 1));
    add_excesses(sums, excess);
  }
  const double spread = spread_of(sums);
  const double widest = blocks * blocks * methods * (methods * methods - 1) / 3;
  const double error_freedom = (methods - 1) * (blocks - 1);
  Friedman test{.chi2 = 3 * spread / (blocks * methods * (methods + 1)),
                .f = spread < widest ? (blocks - 1) * spread / (widest - spread)
                                     : std::numeric_limits<double>::infinity(),
                .critical_f = critical_f(methods - 1, error_freedom),
                .p_from = "exact"};

  constexpr double kMostErrorFreedomToSample = 200;
  if (spread == widest) {
    test.p = std::max(std::pow(std::tgamma(methods + 1), 1 - blocks), std::numeric_limits<double>::min());
  } else if (const std::optional exact = exact_p(excesses, spread)) {
    test.p = *exact;
  } else if (error_freedom <= kMostErrorFreedomToSample) {
    test.p = sampled_p(excesses, spread);
    test.p_from = "permutation";
  } else {
    test.p = f_tail(test.f, methods - 1, error_freedom);
    test.p_from = "f";
  }
  return test;
}

}  // namespace kernel_smote
