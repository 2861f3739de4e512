#pragma once

#include <span>
#include <vector>

#include "stats/friedman.hpp"
#include "stats/signed_ranks.hpp"

// Tables of scores are row-major, blocks x methods.

namespace kernel_smote {

struct Ranking {
  std::vector<double> means;
  std::vector<double> mean_ranks;  // Rank 1 is best, and ties share their mean rank.
};

Ranking rank_methods(std::span<const double> scores, int methods, bool higher_is_better);

// The control against one other method. Each adjustment is Holm's, over all the others.
struct ControlTest {
  int method = 0;
  double z = 0;  // The other's mean rank less the control's, in standard errors.
  double p = 1;  // Two-sided.
  double p_adjusted = 1;
  SignedRanks wilcoxon;  // A win is the control's.
  double wilcoxon_p_adjusted = 1;
};

// The tests of Demšar (2006).
struct RankTests {
  Friedman friedman;
  double critical_difference = 0;  // Nemenyi's.
  // The longest runs of two or more methods, best first, that the tests do not separate. All methods make one
  // run unless Friedman's test is significant or, if they are only two, Wilcoxon's.
  std::vector<std::vector<int>> cliques;
  int control = 0;
  std::vector<ControlTest> against_control;
};

// For at least two methods and two independent blocks: data sets, not folds. Without a `control`, given as
// −1, the method that ranks first serves.
RankTests test_ranks(std::span<const double> scores, int methods, bool higher_is_better, int control = -1);

}  // namespace kernel_smote
