#pragma once

#include <cmath>
#include <span>
#include <utility>

#include "search/job.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote {

// With many classes, one missed class makes GM and MS 0 in most cells, and the tie would go to the useless
// first one. A trace of the mean recall tells them apart, and the result still cannot exceed 1.
inline double merit(const Metrics& metrics, double Metrics::* metric) {
  return metrics.recalls.size() == 2 ? metrics.*metric
                                     : std::lerp(metrics.*metric, metrics.sensitivity, 1e-6);
}

// What the search makes of one cell's predictions on one partition.
inline double merit(const NamedMetric& metric, std::span<const int> truth, const Prediction& prediction,
                    int classes, const Aim& aim) {
  return merit(metric.needs_scores
                   ? score(truth, prediction, classes, aim).metrics
                   : metrics_of(confusion_matrix(truth, prediction.predicted, classes), classes),
               metric.value);
}

// Smaller is better. Scores are rounded so that the order of a sum cannot break a tie.
using Standing = std::pair<double, int>;

inline Standing standing(double score, int cell) { return {-std::round(score * 1e12), cell}; }

}  // namespace kernel_smote
