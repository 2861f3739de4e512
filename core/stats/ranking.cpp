#include "stats/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

#include "dense/ordering.hpp"
#include "error.hpp"
#include "indexes.hpp"
#include "stats/adjustment.hpp"
#include "stats/distributions.hpp"
#include "stats/ranks.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

std::vector<std::vector<double>> rank_blocks(std::span<const double> scores, int methods,
                                             bool higher_is_better) {
  std::vector<std::vector<double>> ranks;
  for (std::size_t start = 0; start < scores.size(); start += methods) {
    const std::span block = scores.subspan(start, methods);
    const auto [lowest, highest] = std::ranges::minmax(block);
    ranks.push_back(ascending_ranks(block, kRoundingOfScores * std::max(-lowest, highest)));
    for (double& rank : ranks.back()) rank = higher_is_better ? methods + 1 - rank : rank;
  }
  return ranks;
}

std::vector<std::vector<int>> find_cliques(std::span<const double> mean_ranks, double separation) {
  const std::vector<int> order = ascending_order(mean_ranks);
  std::vector<std::vector<int>> cliques;
  auto end = order.begin();
  for (auto first = order.begin(); first != order.end(); ++first) {
    const auto previous_end = end;
    end = std::max(end, first + 1);
    while (end != order.end() && mean_ranks[*end] - mean_ranks[*first] < separation) ++end;
    if (end != previous_end && end - first > 1) cliques.emplace_back(first, end);
  }
  return cliques;
}

void adjust_control_tests(std::vector<ControlTest>& tests) {
  std::vector<double> of_ranks;
  std::vector<double> of_wilcoxon;
  for (const ControlTest& test : tests) {
    of_ranks.push_back(test.p);
    of_wilcoxon.push_back(test.wilcoxon.p);
  }
  of_ranks = adjust_by_holm(of_ranks);
  of_wilcoxon = adjust_by_holm(of_wilcoxon);
  for (int i = 0; i < length(tests); ++i) {
    tests[i].p_adjusted = of_ranks[i];
    tests[i].wilcoxon_p_adjusted = of_wilcoxon[i];
  }
}

}  // namespace

Ranking rank_methods(std::span<const double> scores, int methods, bool higher_is_better) {
  if (!std::ranges::all_of(scores, [](double score) { return std::isfinite(score); })) {
    throw Error("bad-settings", "Only finite scores can be ranked.");
  }
  Ranking ranking{.means = {}, .mean_ranks = {}};
  for (const auto& column : split_columns(scores, methods)) ranking.means.push_back(summarise(column).mean);
  const std::vector ranks = rank_blocks(scores, methods, higher_is_better);
  for (int method = 0; method < methods; ++method) {
    double sum = 0;
    for (const std::vector<double>& block : ranks) sum += block[method];
    ranking.mean_ranks.push_back(sum / length(ranks));
  }
  return ranking;
}

RankTests test_ranks(std::span<const double> scores, int methods, bool higher_is_better, int control) {
  const std::vector mean_ranks = rank_methods(scores, methods, higher_is_better).mean_ranks;
  const std::vector ranks = rank_blocks(scores, methods, higher_is_better);
  if (methods < 2 || ranks.size() < 2 || control >= methods) {
    throw Error("bad-settings",
                "A test of ranks needs two methods and two data sets, and a control among the methods.");
  }
  const double error = std::sqrt(methods * (methods + 1.0) / (6 * length(ranks)));
  RankTests tests{.friedman = friedman_test(ranks),
                  .critical_difference = critical_range(methods) / std::numbers::sqrt2 * error,
                  .cliques = {},
                  .control = control < 0 ? ascending_order(mean_ranks).front() : control,
                  .against_control = {}};

  const std::vector columns = split_columns(scores, methods);
  for (const int other : ascending_order(mean_ranks)) {
    if (other == tests.control) continue;
    const double z = (mean_ranks[other] - mean_ranks[tests.control]) / error;
    const SignedRanks wilcoxon = higher_is_better ? signed_ranks(columns[tests.control], columns[other])
                                                  : signed_ranks(columns[other], columns[tests.control]);
    tests.against_control.push_back(
        {.method = other, .z = z, .p = 2 * normal_tail(std::abs(z)), .wilcoxon = wilcoxon});
  }
  adjust_control_tests(tests.against_control);

  const bool two = methods == 2;
  const bool differ =
      (two ? tests.against_control.front().wilcoxon.p : tests.friedman.p) < kSignificanceLevel;
  const double separation = two ? 0 : tests.critical_difference;
  tests.cliques = find_cliques(mean_ranks, differ ? separation : std::numeric_limits<double>::infinity());
  return tests;
}

}  // namespace kernel_smote
