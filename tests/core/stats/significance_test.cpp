#include "stats/distributions.hpp"
#include "stats/fold_tests.hpp"
#include "stats/ranking.hpp"
#include "stats/summary.hpp"
#include "support/checks.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {
namespace {

using Cliques = std::vector<Integers>;

Numbers repeated(const Numbers& block, int times) {
  Numbers table;
  for (int i = 0; i < times; ++i) append_to(table, block);
  return table;
}

TEST_CASE("A summary is the mean and the sample standard deviation") {
  const Summary summary = summarise(Numbers{1e9 + 1, 1e9 + 3, 1e9 + 5});
  CHECK(summary.mean == 1e9 + 3);
  CHECK(summary.sd == 2);
  CHECK(summarise(Numbers{0.7}).sd == 0);
  CHECK(summarise(Numbers{0.1, 0.1, 0.1}).sd == 0);
}

TEST_CASE("The mean of grids passes over skipped cells") {
  const double skipped = std::nan("");
  const Numbers means = mean_of_grids(Numbers{1, skipped, skipped, 3, 5, skipped}, 3);
  CHECK(means[0] == 2);
  CHECK(means[1] == 5);
  CHECK(std::isnan(means[2]));
}

TEST_CASE("Tails and critical values agree with SciPy") {
  const Values& range = reference("statistics", "range");
  for (int i = 0; i < range.rows; ++i) {
    CHECK_THAT(critical_range(static_cast<int>(range.row(i)[0])), near(range.row(i)[1], 1e-7));
  }
  const Values& t = reference("statistics", "t");
  for (int i = 0; i < t.rows; ++i) {
    const Numbers row = t.row(i);
    CHECK_THAT((Numbers{row[0], row[1], t_tail(row[0], row[1]), critical_t(row[1])}), all_near(row));
  }
  const Values& f = reference("statistics", "f");
  for (int i = 0; i < f.rows; ++i) {
    const Numbers row = f.row(i);
    CHECK_THAT(f_tail(row[0], row[1], row[2]), near(row[3]));
    CHECK_THAT(critical_f(row[1], row[2]), near(row[4], 1e-6));
  }
}

TEST_CASE("Mean ranks and Friedman's statistic agree with SciPy") {
  const Values& scores = reference("statistics", "friedman.scores");
  const Ranking ranking = rank_methods(scores.all, scores.columns, true);
  CHECK_THAT(ranking.mean_ranks, all_near(reference("statistics", "friedman.mean_ranks").all));
  CHECK_THAT(ranking.chi2, near(reference("statistics", "friedman.chi2").all[0]));
}

TEST_CASE("The paper's GM ranks give its F and critical difference") {
  Numbers ranks = repeated({3, 2, 1}, 6);
  append_to(ranks, repeated({2, 3, 1}, 3), Numbers{1.5, 3, 1.5});
  const Ranking ranking = rank_methods(ranks, 3, false);
  CHECK_THAT(ranking.mean_ranks, all_near({2.55, 2.4, 1.05}));
  CHECK_THAT(ranking.chi2, near(13.65));
  CHECK_THAT(ranking.f, near(19.35, 0.005));
  CHECK_THAT(ranking.p, near(3.28e-5, 1e-7));
  CHECK_THAT(ranking.critical_f, near(3.55, 0.005));
  CHECK_THAT(ranking.critical_difference, near(1.048, 0.0005));
  CHECK(ranking.cliques == Cliques{{1, 0}});
}

TEST_CASE("Tied methods share their rank, also when rounding tells them apart") {
  const Ranking ranking = rank_methods(Numbers{.7, .7, .9, .7, .7, .9, .1 + .2, .3, .9, .8, .8, .8}, 3, true);
  CHECK(ranking.mean_ranks == Numbers{2.375, 2.375, 1.25});
  CHECK(ranking.chi2 == 3.375);
  CHECK(ranking.cliques == Cliques{{2, 0, 1}});
}

TEST_CASE("Blocks that all agree give an unbounded F and the exact p") {
  const Ranking ten = rank_methods(repeated({0.9, 0.8, 0.7}, 10), 3, true);
  CHECK(ten.chi2 == 20);
  CHECK(ten.f == kInfinity);
  CHECK(ten.cliques == Cliques{{0, 1}, {1, 2}});
  CHECK_THAT(rank_methods(repeated({0.9, 0.8}, 2), 2, true).p, near(0.5));
}

TEST_CASE("Tables that can show nothing give p = 1") {
  for (const Ranking& ranking :
       {rank_methods(Numbers(12, 0.5), 3, true), rank_methods(Numbers{1, 2, 3}, 1, true),
        rank_methods(Numbers{1, 2, 3}, 3, true)}) {
    CHECK(ranking.f == 0);
    CHECK(ranking.p == 1);
    CHECK(ranking.critical_f > 0);
    CHECK(all_finite(Numbers{ranking.chi2, ranking.critical_difference}));
  }
}

TEST_CASE("Malformed tables of scores are refused") {
  CHECK(error_code([] { rank_methods(Numbers{1, 2, 3}, 2, true); }) == "bad-settings");
  CHECK(error_code([] { rank_methods(Numbers{1, std::nan("")}, 2, true); }) == "bad-settings");
  CHECK(error_code([] { compare_folds(Numbers{1, 2}, 2, 0.25); }) == "bad-settings");
}

TEST_CASE("The corrected resampled t-tests agree with SciPy") {
  const Values& scores = reference("statistics", "folds.scores");
  Numbers pairs;
  for (const PairTest& test : compare_folds(scores.all, scores.columns, 0.25)) {
    pairs.insert(pairs.end(), {test.difference, test.low, test.high, test.t, test.p, test.p_adjusted});
  }
  CHECK_THAT(pairs, all_near(reference("statistics", "folds.pairs").all));

  Numbers chance;
  for (const ChanceTest& test : test_against_chance(scores.all, scores.columns, 0.25)) {
    chance.insert(chance.end(), {test.low, test.high, test.p_adjusted});
  }
  CHECK_THAT(chance, all_near(reference("statistics", "folds.chance").all));
}

TEST_CASE("Folds without variance give definite tests") {
  const Numbers scores = repeated({1, 1, 0.5}, 5);
  const auto pairs = compare_folds(scores, 3, 0.25);
  CHECK(Numbers{pairs[0].t, pairs[0].p_adjusted, pairs[0].low, pairs[0].high} == Numbers{0, 1, 0, 0});
  CHECK(Numbers{pairs[1].t, pairs[1].p_adjusted, pairs[1].low, pairs[1].high} ==
        Numbers{kInfinity, 0, .5, .5});

  const auto chance = test_against_chance(scores, 3, 0.25);
  CHECK(chance[0].p_adjusted == 0);
  CHECK(chance[2].p_adjusted == 0.5);
  CHECK(compare_folds(scores, 1, 0.25).empty());
}

}  // namespace
}  // namespace kernel_smote::testing
