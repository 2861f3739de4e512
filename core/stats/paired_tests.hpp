#pragma once

#include <span>
#include <string>
#include <vector>

#include "stats/tested.hpp"

// Tests on one data set. Their evidence is its held-out rows, on which all methods are paired, and not the
// few means of its folds.

namespace kernel_smote {

struct PairTest {
  int a;
  int b;
  double difference;  // The mean of a's score minus b's.
  double low;         // The 95% interval of this pair on its own.
  double high;
  double t;
  double p;  // Two-sided.
  // Allows for having picked the pair after seeing the scores, by Tukey's range of all the methods. The
  // leader's pairs step down: a method that is clearly behind no longer counts against the rest.
  double p_adjusted;
};

struct MetricTests {
  std::string metric;
  std::vector<PairTest> pairs;  // One for each a < b.
};

struct ChanceTest {
  double low;  // The 95% interval of the mean AUC.
  double high;
  double p_adjusted;  // One-sided, for an AUC above one half; by Holm's method, over all methods.
};

struct Comparison {
  std::vector<MetricTests> tests;
  std::vector<ChanceTest> chance;
};

// Every method must have the same folds, in the same order. With one fold, the variances are those of a
// paired bootstrap.
Comparison compare_methods(const Truth& truth, std::span<const TestedFolds> methods);

}  // namespace kernel_smote
