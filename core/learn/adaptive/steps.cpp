#include "learn/adaptive/steps.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"

namespace kernel_smote {
namespace {

// Against kernel values up to 1. It sets how hard the ridge holds a step back.
constexpr float kStepHeight = 0.5F;
// The χ² that a step must gain.
constexpr double kStepPrice = 5;
// Keeps a few rows from making a level of their own.
constexpr double kLevelRidge = 4;
constexpr int kMostNewSteps = 96;

// Sums over the bins before each bin.
struct RunningSums {
  // Of the weighted residuals, a row for each function.
  Eigen::MatrixXd residuals;
  // Of their squares: as they are, and as the rows' weights would lead one to expect.
  Eigen::VectorXd squares;
  Eigen::VectorXd expected;
  double ridge;

  // The χ² of a level of their own for the bins from `first` to before `end`. Going by the larger variance
  // keeps one or two rare rows, whose residuals are huge, from earning a level.
  [[nodiscard]] double explained(int first, int end) const {
    return (residuals.col(end) - residuals.col(first)).squaredNorm() /
           std::max(squares[end] - squares[first], expected[end] - expected[first] + ridge);
  }
};

// `pulls` are the weighted residuals, a row for each function.
RunningSums running_sums(const BinnedColumn& column, const Eigen::MatrixXd& pulls,
                         const Eigen::VectorXd& weights) {
  const int bins = column.bins();
  RunningSums sums{.residuals = Eigen::MatrixXd::Zero(pulls.rows(), bins + 1),
                   .squares = Eigen::VectorXd::Zero(bins + 1),
                   .expected = Eigen::VectorXd::Zero(bins + 1),
                   .ridge = 0};
  for (int i = 0; i < length(column.cells); ++i) {
    const int after = column.cells[i] + 1;
    sums.expected[after] += weights[i];
    for (int k = 0; k < pulls.rows(); ++k) {
      sums.residuals(k, after) += pulls(k, i);
      sums.squares[after] += pulls(k, i) * pulls(k, i);
    }
  }
  for (int bin = 0; bin < bins; ++bin) {
    sums.residuals.col(bin + 1) += sums.residuals.col(bin);
    sums.squares[bin + 1] += sums.squares[bin];
    sums.expected[bin + 1] += sums.expected[bin];
  }
  const double variance = sums.squares[bins] / sums.expected[bins];
  sums.expected *= variance;
  sums.ridge = kLevelRidge * variance;
  Heartbeat::count(2.0 * length(pulls));
  return sums;
}

// The bounds of the runs of bins that explain most, less a price for each. Dynamic programming finds them
// exactly, even a spike, which neither of its two steps would repay alone.
std::vector<int> best_runs(const RunningSums& sums) {
  std::vector<double> best(sums.squares.size());
  std::vector<int> start(best.size());
  for (int end = 1; end < length(best); ++end) {
    for (int first = 0; first < end; ++first) {
      const double gain = best[first] + sums.explained(first, end) - kStepPrice;
      if (first > 0 && !(gain > best[end])) continue;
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
  const Eigen::MatrixXd pulls = (residuals.weights.asDiagonal() * residuals.values).transpose();
  std::vector<std::pair<double, Step>> found;
  for (int c = 0; c < length(columns_); ++c) {
    const RunningSums sums = running_sums(columns_[c], pulls, residuals.weights);
    const std::vector bounds = best_runs(sums);
    for (int b = 1; b + 1 < length(bounds); ++b) {
      const Step step{.column = c, .bin = bounds[b] - 1};
      if (std::ranges::count(steps_, step) > 0) continue;
      found.emplace_back(sums.explained(bounds[b - 1], bounds[b]) + sums.explained(bounds[b], bounds[b + 1]) -
                             sums.explained(bounds[b - 1], bounds[b + 1]),
                         step);
    }
  }
  sort_by(found, [](const auto& gain_and_step) { return -gain_and_step.first; });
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
