#pragma once

#include <cmath>

// Evidence is −log of a bound on the chance of seeing as much by accident (Chernoff's bounds, which hold at
// any sample size). A finding needs `needed_evidence`, so that a search of many columns is as safe as a look
// at one.

namespace kernel_smote {

// One false finding in about a thousand tables.
inline double needed_evidence(double tries) { return 7 + std::log(tries); }

// For one draw between 0 and 1 that averages `seen`, where chance would give `expected`.
inline double divergence(double seen, double expected) {
  const auto term = [](double p, double q) { return p > 0 ? p * std::log(p / q) : 0; };
  return term(seen, expected) + term(1 - seen, 1 - expected);
}

// For `seen` rare events, where chance would give `expected`.
inline double count_evidence(double seen, double expected) {
  return (seen > 0 ? seen * std::log(seen / expected) : 0) - seen + expected;
}

}  // namespace kernel_smote
