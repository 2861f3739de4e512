#include "stats/metrics.hpp"

#include <array>
#include <cmath>

#include "indexes.hpp"
#include "stats/sweep.hpp"

namespace kernel_smote {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

// The classes that take a turn as the positive one.
std::vector<int> positive_classes(int classes) {
  return classes == 2 ? std::vector{1} : all_indexes(classes);
}

void add_ranking_metrics(Metrics& metrics, std::span<const int> truth, std::span<const double> scores,
                         int classes) {
  const std::vector positives = positive_classes(classes);
  int ranked = 0;
  for (int turn = 0; turn < length(positives); ++turn) {
    std::vector<int> is_positive(truth.size());
    std::vector<double> own_scores(truth.size());
    for (std::size_t row = 0; row < truth.size(); ++row) {
      is_positive[row] = truth[row] == positives[turn] ? 1 : 0;
      own_scores[row] = scores[row * positives.size() + turn];
    }
    double area = 0;
    double precision_sum = 0;
    SweepPoint last{};
    for (const SweepPoint& point : sweep(own_scores, is_positive)) {
      area +=
          (point.false_positives - last.false_positives) * (point.true_positives + last.true_positives) / 2;
      precision_sum += (point.true_positives - last.true_positives) * point.true_positives /
                       (point.true_positives + point.false_positives);
      last = point;
    }
    if (last.true_positives == 0 || last.false_positives == 0) continue;
    metrics.auc += area / (last.true_positives * last.false_positives);
    metrics.ap += precision_sum / last.true_positives;
    ++ranked;
  }
  metrics.auc = ratio(metrics.auc, ranked);
  metrics.ap = ratio(metrics.ap, ranked);
}

}  // namespace

std::vector<int> confusion_matrix(std::span<const int> truth, std::span<const int> predicted, int classes) {
  std::vector<int> confusion(static_cast<std::size_t>(classes) * classes);
  for (int row = 0; row < length(truth); ++row) ++confusion[truth[row] * classes + predicted[row]];
  return confusion;
}

Metrics metrics_of(std::span<const int> confusion, int classes) {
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
  return metrics;
}

Scored score(std::span<const int> truth, const Prediction& prediction, int classes) {
  Scored scored{.metrics = {}, .confusion = confusion_matrix(truth, prediction.predicted, classes)};
  scored.metrics = metrics_of(scored.confusion, classes);
  add_ranking_metrics(scored.metrics, truth, prediction.scores, classes);
  return scored;
}

std::span<const SearchMetric> search_metrics() {
  static constexpr std::array kMetrics{
      SearchMetric{.name = "gm", .value = &Metrics::gm, .monotone = true},
      SearchMetric{.name = "ms", .value = &Metrics::ms, .monotone = true},
      SearchMetric{.name = "acc", .value = &Metrics::acc, .monotone = true},
      SearchMetric{.name = "f1", .value = &Metrics::f1, .monotone = true},
      SearchMetric{.name = "mcc", .value = &Metrics::mcc},
      SearchMetric{.name = "auc", .value = &Metrics::auc, .needs_scores = true},
      SearchMetric{.name = "ap", .value = &Metrics::ap, .needs_scores = true},
  };
  return kMetrics;
}

}  // namespace kernel_smote
