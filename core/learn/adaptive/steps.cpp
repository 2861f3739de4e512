#include "learn/adaptive/steps.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "heartbeat.hpp"

namespace kernel_smote {
namespace {

// Against kernel values up to 1. It sets how hard the ridge holds a step back.
constexpr float kStepHeight = 0.5F;
// The χ² that a step must gain for each function.
constexpr double kStepPrice = 5;
// Keeps a few rows from making a level of their own.
constexpr double kLevelRidge = 4;
constexpr int kMostNewSteps = 96;

// The sums of weights, and of weighted residuals, over the bins before each bin.
struct RunningSums {
  Eigen::VectorXd weights;
  Eigen::MatrixXd residuals;

  // How much of the squared error a level of their own explains, for the bins from `first` to before `end`.
  [[nodiscard]] double explained(int first, int end) const {
    return (residuals.col(end) - residuals.col(first)).squaredNorm() /
           (weights[end] - weights[first] + kLevelRidge);
  }
};

RunningSums running_sums(const BinnedColumn& column, const Targets& residuals) {
  RunningSums sums{.weights = Eigen::VectorXd::Zero(column.bins() + 1),
                   .residuals = Eigen::MatrixXd::Zero(residuals.values.cols(), column.bins() + 1)};
  for (int i = 0; i < length(column.cells); ++i) sums.weights[column.cells[i] + 1] += residuals.weights[i];
  for (int k = 0; k < residuals.values.cols(); ++k) {
    for (int i = 0; i < length(column.cells); ++i)
      sums.residuals(k, column.cells[i] + 1) += residuals.weights[i] * residuals.values(i, k);
  }
  for (int bin = 0; bin < column.bins(); ++bin) {
    sums.weights[bin + 1] += sums.weights[bin];
    sums.residuals.col(bin + 1) += sums.residuals.col(bin);
  }
  Heartbeat::count(2.0 * length(residuals.values));
  return sums;
}

// The bounds of the runs of bins that explain most, less a price for each. Dynamic programming finds them
// exactly, even a spike, which neither of its two steps would repay alone.
std::vector<int> best_runs(const RunningSums& sums, double price) {
  std::vector<double> best(sums.weights.size());
  std::vector<int> start(best.size());
  for (int end = 1; end < length(best); ++end) {
    for (int first = 0; first < end; ++first) {
      const double gain = best[first] + sums.explained(first, end) - price;
      if (first > 0 && gain <= best[end]) continue;
      best[end] = gain;
      start[end] = first;
    }
  }
  std::vector bounds{length(best) - 1};
  while (bounds.back() > 0) bounds.push_back(start[bounds.back()]);
  std::ranges::reverse(bounds);
  return bounds;
}

}  // namespace

Steps::Steps(const Features& features, std::span<const int> rows)
    : columns_(binned_columns(features, rows, kMostBins - 1)) {
  std::erase_if(columns_,
                [](const BinnedColumn& column) { return column.is_category() || column.edges.size() <= 2; });
}

void Steps::add_where_needed(const Targets& residuals) {
  // What a level explains of noise, on average.
  const double by_chance =
      (residuals.weights.asDiagonal() * residuals.values).squaredNorm() / residuals.weights.sum();
  std::vector<std::pair<double, Step>> found;
  for (int c = 0; c < length(columns_); ++c) {
    const RunningSums sums = running_sums(columns_[c], residuals);
    const std::vector bounds = best_runs(sums, kStepPrice * by_chance);
    for (int b = 1; b + 1 < length(bounds); ++b) {
      const Step step{.column = c, .bin = bounds[b] - 1};
      if (std::ranges::count(steps_, step) > 0) continue;
      found.emplace_back(sums.explained(bounds[b - 1], bounds[b]) + sums.explained(bounds[b], bounds[b + 1]) -
                             sums.explained(bounds[b - 1], bounds[b + 1]),
                         step);
    }
  }
  std::ranges::stable_sort(found, std::greater(), &std::pair<double, Step>::first);
  for (int i = 0; i < std::min(kMostNewSteps, length(found)); ++i) steps_.push_back(found[i].second);
}

Eigen::MatrixXf Steps::features(std::span<const int> positions) const {
  Eigen::MatrixXf values(length(positions), count());
  for (int s = 0; s < count(); ++s) {
    const auto& cells = columns_[steps_[s].column].cells;
    for (int i = 0; i < length(positions); ++i)
      values(i, s) = kStepHeight * static_cast<float>(cells[positions[i]] > steps_[s].bin);
  }
  return values;
}

Forest Steps::as_forest(const Eigen::VectorXd& weights) const {
  Forest forest;
  for (int s = 0; s < count(); ++s) {
    const BinnedColumn& column = columns_[steps_[s].column];
    append_trees(forest,
                 {.roots = {0},
                  .columns = {column.column},
                  .thresholds = {column.edges[steps_[s].bin]},
                  .missing_left = {0},
                  .level_ends = {0},
                  .left = {-1},
                  .right = {-2},
                  .levels = {},
                  .leaves = {0, kStepHeight}},
                 1, weights[s]);
  }
  return forest;
}

}  // namespace kernel_smote
