#pragma once

#include <span>
#include <vector>

#include "stats/metrics.hpp"

namespace kernel_smote {

// A row's part in its fold's score, which would change by `weight` times any change in `value`.
struct Merit {
  double value;
  double weight;
};

// For a metric of the scores' order: `auc`, `ap` or `captured`. Empty unless both kinds of row occur.
std::vector<Merit> row_merits(const AgainstRest& rows, double Metrics::* metric, const Aim& aim);

// The share of the scores that lie below each one, with ties counted half.
std::vector<double> rank_shares(std::span<const double> scores);

}  // namespace kernel_smote
