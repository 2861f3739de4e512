#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "data/prediction.hpp"
#include "stats/aim.hpp"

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
  // With a cost ratio: the share that is saved of the cost of calling no row positive. It can be below 0.
  double savings = 0;
  // The same at the threshold that suits these rows best. A search goes by it, as the threshold is set later.
  double best_savings = 0;
  // With a share to flag: the share of the positives that is among that many of the highest scores.
  double captured = 0;
  std::vector<double> recalls;
};

struct Scored {
  Metrics metrics;
  // A row for each true class, a column for each predicted one.
  std::vector<int> confusion;
};

Scored score(std::span<const int> truth, const Prediction& prediction, int classes, const Aim& aim = {});

std::vector<int> confusion_matrix(std::span<const int> truth, std::span<const int> predicted, int classes);

// All but those that need scores.
Metrics metrics_of(std::span<const int> confusion, int classes, const Aim& aim = {});

// The classes that take a turn as the positive one.
std::vector<int> positive_classes(int classes);

struct AgainstRest {
  std::vector<double> scores;
  std::vector<int> positive;
};

// One class's turn. `scores` are those of a Prediction.
AgainstRest against_rest(std::span<const int> truth, std::span<const double> scores, int positive);

// No metric exceeds 1, which is what lets the search skip cells.
struct NamedMetric {
  std::string_view name;
  double Metrics::* value;
  bool needs_scores = false;
  // Whether putting one row right is sure never to lower it.
  bool monotone = false;
  double lowest = 0;
};

// Those that the search can be asked to optimise.
std::span<const NamedMetric> search_metrics();

// The search metric of that name, unless there is an aim, which has its own.
NamedMetric tuned_metric(std::string_view name, const Aim& aim);

// Every metric of a report. An aim adds its own, as the last.
std::vector<NamedMetric> metrics_for(const Aim& aim);

NamedMetric metric_named(std::string_view name);

}  // namespace kernel_smote
