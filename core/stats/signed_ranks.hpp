#pragma once

#include <span>

namespace kernel_smote {

// Wilcoxon's test of paired scores, two-sided. Pairs that are equal are left out.
struct SignedRanks {
  int wins = 0;  // Pairs in which `a` is higher.
  int ties = 0;
  int losses = 0;
  double rank_sum_for = 0;  // The test's statistic is the smaller of these two.
  double rank_sum_against = 0;
  // Exact up to 50 pairs, or 13 with ties or zeros, and otherwise normal with the correction for ties. These
  // are SciPy's rules, so that a paper's figures can be checked.
  double p = 1;
};

SignedRanks signed_ranks(std::span<const double> a, std::span<const double> b);

}  // namespace kernel_smote
