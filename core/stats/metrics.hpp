#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "data/prediction.hpp"

namespace kernel_smote {

// With two classes, those from `sensitivity` on are class 1's. With more, they are means over the classes,
// each against the rest, except MCC, which has a form of its own. A ratio of nothing to nothing is 0.
struct Metrics {
  double acc = 0;
  double gm = 0;
  double ms = 0;
  double sensitivity = 0;
  double specificity = 0;
  double precision = 0;
  double f1 = 0;
  double mcc = 0;
  double auc = 0;
  double ap = 0;
  std::vector<double> recalls;
};

struct Scored {
  Metrics metrics;
  // A row for each true class, a column for each predicted one.
  std::vector<int> confusion;
};

Scored score(std::span<const int> truth, const Prediction& prediction, int classes);

std::vector<int> confusion_matrix(std::span<const int> truth, std::span<const int> predicted, int classes);

// All but AUC and average precision, which need scores.
Metrics metrics_of(std::span<const int> confusion, int classes);

// A metric that the search can optimise. None exceeds 1, which is what lets it skip cells.
struct SearchMetric {
  std::string_view name;
  double Metrics::* value;
  bool needs_scores = false;
  // Whether putting one row right is sure never to lower it.
  bool monotone = false;
};

std::span<const SearchMetric> search_metrics();

}  // namespace kernel_smote
