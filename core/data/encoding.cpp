#include "data/encoding.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "data/points.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Keeps a wild value in a new row from overflowing a squared distance.
constexpr double kLargestFeature = 1e15;

double raw_feature(double cell, int level) { return level < 0 ? cell : static_cast<double>(cell == level); }

// The commonest levels among `rows`. Ties go by first appearance, so other rows have no say in the order.
std::vector<int> common_levels(std::span<const double> column, int levels, std::span<const int> rows) {
  std::vector<int> counts(levels);
  std::vector<int> seen;
  for (const int row : rows) {
    if (std::isnan(column[row]) || column[row] < 0) continue;
    const int level = static_cast<int>(column[row]);
    if (counts[level]++ == 0) seen.push_back(level);
  }
  std::ranges::stable_sort(seen, [&](int a, int b) { return counts[a] > counts[b]; });
  seen.resize(std::min(length(seen), kMostLevels));
  return seen;
}

// `known` holds the feature's values in those of the `rows` training rows that have one.
void add_scaling(Encoding& encoding, const Eigen::Ref<const Eigen::ArrayXd>& known, int rows) {
  double mean = 0;
  double lowest = 0;
  double spread = 0;
  if (known.size() > 0) {
    lowest = known.minCoeff();
    mean = (known * (1.0 / static_cast<double>(known.size()))).sum();
    spread = known.maxCoeff() - lowest;
  }
  const bool varies = std::isnormal(spread);
  if (varies && !encoding.clamp) {
    // In units of the range, so that squaring neither overflows nor underflows.
    spread *= std::sqrt(((known - mean) * (1 / spread)).square().sum() / rows);
  }
  encoding.fill.push_back(mean);
  encoding.offset.push_back(encoding.clamp ? lowest : mean);
  encoding.scale.push_back(varies && std::isnormal(spread) ? 1 / spread : 0);
}

}  // namespace

Encoding fit_encoding(const Features& features, std::span<const int> rows, Scaling scaling) {
  Encoding encoding;
  encoding.clamp = scaling == Scaling::kUnitRange;
  Eigen::ArrayXd known(length(rows));
  const auto add_feature = [&](int column, int level) {
    const std::span cells = features.column(column);
    int count = 0;
    for (const int row : rows) {
      if (!std::isnan(cells[row])) known[count++] = raw_feature(cells[row], level);
    }
    encoding.columns.push_back(column);
    encoding.levels.push_back(level);
    add_scaling(encoding, known.head(count), length(rows));
  };
  for (int column = 0; column < length(features.levels); ++column) {
    const std::vector levels = features.levels[column] == 0
                                   ? std::vector<int>()
                                   : common_levels(features.column(column), features.levels[column], rows);
    if (levels.empty()) add_feature(column, -1);
    for (const int level : levels) add_feature(column, level);
  }
  return encoding;
}

Points encoded_points(const Encoding& encoding, const Features& features, std::span<const int> rows) {
  const int width = length(encoding.columns);
  Points points(length(rows), width);
  const double lowest = encoding.clamp ? 0 : -kLargestFeature;
  const double highest = encoding.clamp ? 1 : kLargestFeature;
  for (int feature = 0; feature < width; ++feature) {
    const std::span cells = features.column(encoding.columns[feature]);
    Heartbeat::count(10.0 * length(rows));
    const int level = encoding.levels[feature];
    const double fill = encoding.fill[feature];
    const double offset = encoding.offset[feature];
    const double scale = encoding.scale[feature];
    for (int i = 0; i < length(rows); ++i) {
      const double cell = cells[rows[i]];
      const double raw = std::isnan(cell) ? fill : raw_feature(cell, level);
      const double scaled = scale == 0 ? 0 : (raw - offset) * scale;
      points(i, feature) = static_cast<float>(std::clamp(scaled, lowest, highest));
    }
  }
  return points;
}

}  // namespace kernel_smote
