#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "stats/curves.hpp"
#include "stats/intervals.hpp"
#include "stats/risk.hpp"
#include "stats/summary.hpp"
#include "stats/tested.hpp"

namespace kernel_smote {

struct MetricSummary : Summary {
  std::string metric;
};

// The curves are those of the probabilities of all folds together. Scores cannot be pooled, since each fold
// chose its own parameters and so has its own scale.
struct TwoClassAssessment : Curves, Risk {
  Intervals intervals;
};

// All that a report says about how one method did.
struct Assessment {
  std::vector<MetricSummary> metrics;  // Over the folds.
  std::vector<Summary> recalls;
  std::vector<int> confusion;                     // Summed over folds and repeats.
  std::optional<TwoClassAssessment> two_classes;  // If there are probabilities too.
};

Assessment assess(const Truth& truth, const TestedFolds& folds);

// How a method did on some of the rows. They may be few, so a repeat's folds are taken together.
struct SubgroupAssessment {
  int level = 0;
  std::vector<int> class_rows;
  Metrics metrics;  // The mean over the repeats.
  // The rest need two classes.
  Intervals intervals;
  double brier = 0;
  double mean_probability = 0;
  double positive_share = 0;
};

// One for each level that was tested. `levels` has a number from 0 for each row.
std::vector<SubgroupAssessment> assess_subgroups(const Truth& truth, const TestedFolds& folds,
                                                 std::span<const int> levels);

}  // namespace kernel_smote
