#pragma once

#include <span>
#include <vector>

// Tests on the folds of one data set. Their training parts overlap, so the variance of a mean over n folds
// is taken as (1/n + test rows / training rows) times the folds' variance (Nadeau and Bengio, 2003).
// Tables are row-major, folds x methods, with at least two folds.

namespace kernel_smote {

struct PairTest {
  int a;
  int b;
  double difference;  // The mean of a's score minus b's.
  double low;         // The 95% interval of this pair on its own.
  double high;
  double t;           // Infinite when every fold shows the same difference, unless that is 0.
  double p;           // Two-sided.
  double p_adjusted;  // By Holm's method, over all pairs.
};

// One test for each pair of methods a < b.
std::vector<PairTest> compare_folds(std::span<const double> scores, int methods, double test_train_ratio);

struct ChanceTest {
  double low;  // The 95% interval of the mean AUC.
  double high;
  double p_adjusted;  // One-sided, for an AUC above one half; by Holm's method, over all methods.
};

std::vector<ChanceTest> test_against_chance(std::span<const double> aucs, int methods,
                                            double test_train_ratio);

}  // namespace kernel_smote
