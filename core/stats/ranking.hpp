#pragma once

#include <span>
#include <vector>

namespace kernel_smote {

// Mean ranks and the tests of Demšar (2006). With one block or one method nothing can be tested:
// `f` is 0, `p` is 1 and `critical_f` is infinite.
struct Ranking {
  std::vector<double> means;
  std::vector<double> mean_ranks;  // Rank 1 is best, and ties share their mean rank.
  double chi2 = 0;                 // Friedman's statistic, without tie correction.
  double f = 0;                    // Iman and Davenport's; infinite when all blocks agree without ties.
  double p = 1;
  double critical_f = 0;
  double critical_difference = 0;  // Nemenyi's.
  // The longest runs of two or more methods, best first, that the tests do not separate.
  // All methods make one run unless `p` is significant.
  std::vector<std::vector<int>> cliques;
};

// `scores` is row-major, blocks x methods. The tests need independent blocks: data sets, not folds.
Ranking rank_methods(std::span<const double> scores, int methods, bool higher_is_better);

}  // namespace kernel_smote
