#include "stats/metrics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "indexes.hpp"
#include "named.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

// The search's come first, and an aim's last.
constexpr std::array kMetrics{
    NamedMetric{.name = "gm", .value = &Metrics::gm, .monotone = true},
    NamedMetric{.name = "ms", .value = &Metrics::ms, .monotone = true},
    NamedMetric{.name = "acc", .value = &Metrics::acc, .monotone = true},
    NamedMetric{.name = "f1", .value = &Metrics::f1, .monotone = true},
    NamedMetric{.name = "mcc", .value = &Metrics::mcc, .lowest = -1},
    NamedMetric{.name = "auc", .value = &Metrics::auc, .needs_scores = true},
    NamedMetric{.name = "ap", .value = &Metrics::ap, .needs_scores = true},
    NamedMetric{.name = "sensitivity", .value = &Metrics::sensitivity},
    NamedMetric{.name = "specificity", .value = &Metrics::specificity},
    NamedMetric{.name = "precision", .value = &Metrics::precision},
    NamedMetric{.name = "savings",
                .value = &Metrics::savings,
                .monotone = true,
                .lowest = -std::numeric_limits<double>::infinity()},
    NamedMetric{.name = "captured", .value = &Metrics::captured, .needs_scores = true},
};
constexpr int kSearchMetrics = 7;
constexpr int kAimMetrics = 2;

void add_ranking_metrics(Metrics& metrics, std::span<const int> truth, std::span<const double> scores,
                         int classes, const Aim& aim) {
  int ranked = 0;
  for (const int positive : positive_classes(classes)) {
    const AgainstRest turn = against_rest(truth, scores, positive);
    const std::vector points = sweep(turn.scores, turn.positive);
    double area = 0;
    double precision_sum = 0;
    double most_saved = 0;
    SweepPoint last{};
    for (const SweepPoint& point : points) {
      area +=
          (point.false_positives - last.false_positives) * (point.true_positives + last.true_positives) / 2;
      precision_sum += (point.true_positives - last.true_positives) * point.true_positives / point.called();
      last = point;
      if (aim.cost_ratio > 0)
        most_saved = std::max(most_saved, point.true_positives - point.false_positives / aim.cost_ratio);
    }
    if (last.true_positives == 0 || last.false_positives == 0) continue;
    metrics.auc += area / (last.true_positives * last.false_positives);
    metrics.ap += precision_sum / last.true_positives;
    metrics.captured = positives_in_top(points, aim.flag_share * last.called()) / last.true_positives;
    metrics.best_savings = most_saved / last.true_positives;
    ++ranked;
  }
  metrics.auc = ratio(metrics.auc, ranked);
  metrics.ap = ratio(metrics.ap, ranked);
}

}  // namespace

std::vector<int> positive_classes(int classes) {
  return classes == 2 ? std::vector{1} : all_indexes(classes);
}

AgainstRest against_rest(std::span<const int> truth, std::span<const double> scores, int positive) {
  AgainstRest turn{std::vector<double>(truth.size()), std::vector<int>(truth.size())};
  for (std::size_t row = 0; row < truth.size(); ++row) {
    turn.scores[row] =
        scores.size() == truth.size() ? scores[row] : scores[row * (scores.size() / truth.size()) + positive];
    turn.positive[row] = truth[row] == positive ? 1 : 0;
  }
  return turn;
}

std::vector<int> confusion_matrix(std::span<const int> truth, std::span<const int> predicted, int classes) {
  std::vector<int> confusion(static_cast<std::size_t>(classes) * classes);
  for (int row = 0; row < length(truth); ++row) ++confusion[truth[row] * classes + predicted[row]];
  return confusion;
}

Metrics metrics_of(std::span<const int> confusion, int classes, const Aim& aim) {
  std::vector<double> actual(classes);
  std::vector<double> called(classes);
  std::vector<double> hits(classes);
  double rows = 0;
  for (int label = 0; label < classes; ++label) {
    for (int other = 0; other < classes; ++other) {
      actual[label] += confusion[label * classes + other];
      called[label] += confusion[other * classes + label];
    }
    hits[label] = confusion[label * classes + label];
    rows += actual[label];
  }

  Metrics metrics{.ms = 1, .recalls = {}};
  double recall_product = 1;
  double correct = 0;
  int present = 0;
  double chance_agreement = 0;
  double actual_spread = rows * rows;
  double called_spread = rows * rows;
  for (int label = 0; label < classes; ++label) {
    correct += hits[label];
    chance_agreement += actual[label] * called[label];
    actual_spread -= actual[label] * actual[label];
    called_spread -= called[label] * called[label];
    metrics.recalls.push_back(ratio(hits[label], actual[label]));
    // A file of new rows may lack a class, which then has no recall to count.
    if (actual[label] == 0) continue;
    ++present;
    recall_product *= metrics.recalls.back();
    metrics.ms = std::min(metrics.ms, metrics.recalls.back());
  }
  metrics.acc = ratio(correct, rows);
  metrics.gm = std::pow(recall_product, ratio(1, present));
  metrics.mcc = ratio(correct * rows - chance_agreement, std::sqrt(actual_spread * called_spread));

  std::vector positives = positive_classes(classes);
  if (classes > 2) std::erase_if(positives, [&](int label) { return actual[label] == 0; });
  for (const int label : positives) {
    const double others = rows - actual[label];
    metrics.sensitivity += metrics.recalls[label];
    metrics.specificity += ratio(others - (called[label] - hits[label]), others);
    metrics.precision += ratio(hits[label], called[label]);
    metrics.f1 += ratio(2 * hits[label], actual[label] + called[label]);
  }
  for (double* sum : {&metrics.sensitivity, &metrics.specificity, &metrics.precision, &metrics.f1}) {
    *sum = ratio(*sum, length(positives));
  }
  if (aim.cost_ratio > 0)
    metrics.savings = ratio(hits[1] - (called[1] - hits[1]) / aim.cost_ratio, actual[1]);
  return metrics;
}

Scored score(std::span<const int> truth, const Prediction& prediction, int classes, const Aim& aim) {
  Scored scored{.metrics = {}, .confusion = confusion_matrix(truth, prediction.predicted, classes)};
  scored.metrics = metrics_of(scored.confusion, classes, aim);
  add_ranking_metrics(scored.metrics, truth, prediction.scores, classes, aim);
  return scored;
}

std::span<const NamedMetric> search_metrics() { return std::span(kMetrics).first(kSearchMetrics); }

NamedMetric tuned_metric(std::string_view name, const Aim& aim) {
  if (aim.cost_ratio > 0) return {.name = "savings", .value = &Metrics::best_savings, .needs_scores = true};
  return aim.flag_share > 0 ? metric_named("captured") : entry_named(search_metrics(), name, "metric");
}

std::vector<NamedMetric> metrics_for(const Aim& aim) {
  std::vector metrics(kMetrics.begin(), kMetrics.end() - kAimMetrics);
  if (aim.cost_ratio > 0) metrics.push_back(metric_named("savings"));
  if (aim.flag_share > 0) metrics.push_back(metric_named("captured"));
  return metrics;
}

NamedMetric metric_named(std::string_view name) {
  return entry_named(std::span<const NamedMetric>(kMetrics), name, "metric");
}

}  // namespace kernel_smote
