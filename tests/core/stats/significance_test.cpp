#include "stats/adjustment.hpp"
#include "stats/distributions.hpp"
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

TEST_CASE("Allowances for several tests agree with SciPy") {
  const Numbers fisher = reference("statistics", "fisher").all;
  CHECK_THAT(combine_p(std::span(fisher).first(4)), near(fisher[4]));
  CHECK(combine_p(Numbers{1, 1}) == 1);
  const Numbers tukey = reference("statistics", "tukey").all;
  CHECK_THAT(adjust_for_range(tukey[0], static_cast<int>(tukey[1])), near(tukey[2]));
  CHECK(adjust_for_range(0.03, 2) == 0.03);
}

TEST_CASE("Mean ranks and Friedman's statistic agree with SciPy") {
  const Values& scores = reference("statistics", "friedman.scores");
  CHECK_THAT(rank_methods(scores.all, scores.columns, true).mean_ranks,
             all_near(reference("statistics", "friedman.mean_ranks").all));
  CHECK_THAT(test_ranks(scores.all, scores.columns, true).friedman.chi2,
             near(reference("statistics", "friedman.chi2").all[0]));
}

TEST_CASE("Friedman's p is that of the permutations, until there are many blocks") {
  const auto friedman_of = [](const std::string& name) {
    const Values& scores = reference("statistics", name + ".scores");
    return test_ranks(scores.all, scores.columns, true).friedman;
  };
  const Friedman small = friedman_of("small");
  CHECK(small.p_from == "exact");
  CHECK_THAT(small.p, near(reference("statistics", "small.p").all[0]));
  const Friedman middling = friedman_of("middling");
  const double p = reference("statistics", "middling.p").all[0];
  CHECK(middling.p_from == "permutation");
  CHECK_THAT(middling.p, near(p, 3 * std::sqrt(p / 1e4)));

  // Of the 36 orders of two blocks against the first, 7 agree this well. F would give 0.049.
  CHECK_THAT(test_ranks(Numbers{3, 2, 1, 3, 2, 1, 2, 3, 1}, 3, true).friedman.p, near(7.0 / 36));

  Numbers many = repeated({1, 2, 3, 4, 5, 6}, 26);
  append_to(many, repeated({6, 5, 4, 3, 2, 1}, 24));
  const Friedman large = test_ranks(many, 6, true).friedman;
  CHECK(large.p_from == "f");
  CHECK(large.p == f_tail(large.f, 5, 245));
}

TEST_CASE("The paper's GM ranks give its F and critical difference") {
  Numbers ranks = repeated({3, 2, 1}, 6);
  append_to(ranks, repeated({2, 3, 1}, 3), Numbers{1.5, 3, 1.5});
  CHECK_THAT(rank_methods(ranks, 3, false).mean_ranks, all_near({2.55, 2.4, 1.05}));
  const RankTests tests = test_ranks(ranks, 3, false);
  CHECK_THAT(tests.friedman.chi2, near(13.65));
  CHECK_THAT(tests.friedman.f, near(19.35, 0.005));
  CHECK(tests.friedman.p < 0.001);
  CHECK_THAT(tests.friedman.critical_f, near(3.55, 0.005));
  CHECK_THAT(tests.critical_difference, near(1.048, 0.0005));
  CHECK(tests.cliques == Cliques{{1, 0}});
  CHECK(tests.control == 2);
  CHECK(tests.against_control.front().wilcoxon.wins == 10);
}

TEST_CASE("Tied methods share their rank, also when rounding tells them apart") {
  const Numbers scores{.7, .7, .9, .7, .7, .9, .1 + .2, .3, .9, .8, .8, .8};
  CHECK(rank_methods(scores, 3, true).mean_ranks == Numbers{2.375, 2.375, 1.25});
  CHECK(test_ranks(scores, 3, true).friedman.chi2 == 3.375);
  CHECK(test_ranks(scores, 3, true).cliques == Cliques{{2, 0, 1}});
}

TEST_CASE("Blocks that all agree give an unbounded F and the exact p") {
  const RankTests ten = test_ranks(repeated({0.9, 0.8, 0.7}, 10), 3, true);
  CHECK(ten.friedman.chi2 == 20);
  CHECK(ten.friedman.f == kInfinity);
  CHECK(ten.cliques == Cliques{{0, 1}, {1, 2}});
  CHECK_THAT(test_ranks(repeated({0.9, 0.8}, 2), 2, true).friedman.p, near(0.5));
}

TEST_CASE("A table of equal scores gives p = 1") {
  const RankTests tests = test_ranks(Numbers(12, 0.5), 3, true);
  CHECK(tests.friedman.f == 0);
  CHECK(tests.friedman.p == 1);
  CHECK(tests.against_control.front().wilcoxon.p == 1);
}

TEST_CASE("Malformed tables of scores are refused") {
  CHECK(error_code([] { rank_methods(Numbers{1, 2, 3}, 2, true); }) == "bad-settings");
  CHECK(error_code([] { rank_methods(Numbers{1, std::nan("")}, 2, true); }) == "bad-settings");
  CHECK(error_code([] { test_ranks(Numbers{1, 2}, 2, true); }) == "bad-settings");
}

TEST_CASE("Wilcoxon's test and Holm's against a control agree with SciPy, with ties and zeros") {
  const std::string name = "control" + std::to_string(GENERATE(0, 1, 2, 3, 4));
  const Values& scores = reference("statistics", name + ".scores");
  for (const ControlTest& test : test_ranks(scores.all, scores.columns, true, 0).against_control) {
    const SignedRanks& signs = test.wilcoxon;
    CHECK_THAT((Numbers{test.z, test.p, test.p_adjusted, std::min(signs.rank_sum_for, signs.rank_sum_against),
                        signs.p, test.wilcoxon_p_adjusted}),
               all_near(reference("statistics", name + ".tests").row(test.method - 1)));
    CHECK(signs.wins + signs.ties + signs.losses == scores.rows);
  }
}

TEST_CASE("Two methods are told apart by their signed ranks, in which rounding makes no difference") {
  // Seven wins in eight are not enough for a test of signs, but the one loss is the smallest difference.
  const RankTests tests = test_ranks(Numbers{9, 7, 9, 6, 9, 5, 9, 4, 9, 3, 9, 2, 9, 1, 8, 9}, 2, true);
  CHECK(tests.friedman.p > kSignificanceLevel);
  CHECK(tests.against_control.front().wilcoxon.p == 4.0 / 256);
  CHECK(tests.cliques.empty());
  CHECK(signed_ranks(Numbers{0.9, 0.7}, Numbers{0.8, 0.8}).rank_sum_for == 1.5);
}

}  // namespace
}  // namespace kernel_smote::testing
