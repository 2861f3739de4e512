#include "data/encoding.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "data/bends.hpp"
#include "data/points.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "named.hpp"

namespace kernel_smote {
namespace {

// Keeps a wild value in a new row from overflowing a squared distance.
constexpr double kLargestFeature = 1e15;
// Fewer gaps than this say nothing about a class.
constexpr int kLeastGaps = 5;
// Two levels of a category differ in two indicators. This sets a lone indicator's values as far apart.
constexpr double kLoneIndicator = std::numbers::sqrt2;
// Few enough that their points stay in the processor's cache while the columns pass.
constexpr int kRowsEncodedAtOnce = 256;

double raw_feature(double cell, int level) {
  return level == Encoding::kNumber ? cell : static_cast<double>(cell == level && level != Encoding::kGap);
}

std::span<const double> knots_of(const Encoding& encoding, const std::vector<double>& all, int feature) {
  const int first = feature == 0 ? 0 : encoding.knot_ends[feature - 1];
  return std::span(all).subspan(first, encoding.knot_ends[feature] - first);
}

void bend_feature(const Encoding& encoding, int feature, std::span<double> values) {
  if (!encoding.rate.empty() && encoding.rate[feature] > 0) {
    bend({.centre = encoding.centre[feature], .rate = encoding.rate[feature]}, values);
  }
  if (!encoding.knot_ends.empty() && !knots_of(encoding, encoding.knots, feature).empty()) {
    bend(knots_of(encoding, encoding.knots, feature), knots_of(encoding, encoding.heights, feature), values);
  }
}

double mean_of(const Eigen::Ref<const Eigen::ArrayXd>& values) {
  return values.size() == 0 ? 0 : (values * (1.0 / static_cast<double>(values.size()))).sum();
}

class EncodingFitter {
 public:
  EncodingFitter(const Features& features, std::span<const int> rows, Scaling scaling)
      : features_(&features), rows_(rows), scaling_(scaling), known_(length(rows)) {
    encoding_.clamp = scaling == Scaling::kUnitRange;
  }

  Encoding fit() && {
    std::vector<int> with_gaps;
    for (int column = 0; column < length(features_->levels); ++column) {
      const int declared = features_->levels[column];
      std::vector levels = declared == 0
                               ? std::vector<int>()
                               : common_levels(features_->column(column), declared, rows_, kMostLevels);
      if (levels.empty()) add_feature(column, Encoding::kNumber);
      for (const int level : levels) add_feature(column, level);
      if (marks_gaps() && count_ > 0 && length(rows_) - count_ >= kLeastGaps) with_gaps.push_back(column);
    }
    for (const int column : with_gaps) {
      start_feature(column, Encoding::kGap, 1);
      encoding_.scale.back() = kLoneIndicator;
    }
    return std::move(encoding_);
  }

 private:
  [[nodiscard]] bool marks_gaps() const {
    return scaling_ != Scaling::kZScore && scaling_ != Scaling::kUnitRange;
  }

  // A feature that is 0 until it is given a scale.
  void start_feature(int column, int level, double fill) {
    encoding_.columns.push_back(column);
    encoding_.levels.push_back(level);
    encoding_.fill.push_back(fill);
    encoding_.offset.push_back(0);
    encoding_.scale.push_back(0);
    if (scaling_ == Scaling::kRank) encoding_.knot_ends.push_back(length(encoding_.knots));
    if (scaling_ != Scaling::kRobust) return;
    encoding_.centre.push_back(0);
    encoding_.rate.push_back(0);
  }

  void add_feature(int column, int level) {
    const std::span cells = features_->column(column);
    Heartbeat::count(10.0 * length(rows_));
    count_ = 0;
    for (const int row : rows_) {
      if (!std::isnan(cells[row])) known_[count_++] = raw_feature(cells[row], level);
    }
    const auto known = known_.head(count_);
    const double mean = mean_of(known);
    start_feature(column, level, mean);
    if (count_ == 0) return;
    const double lowest = known.minCoeff();
    const double highest = known.maxCoeff();
    encoding_.offset.back() = scaling_ == Scaling::kZScore ? mean : lowest;
    if (!std::isnormal(highest - lowest) || same_but_for_rounding(lowest, highest)) return;
    const auto is_an_end = [&](double value) {
      return same_but_for_rounding(value, lowest) || same_but_for_rounding(value, highest);
    };
    if (scaling_ == Scaling::kZScore) {
      standardise(mean, highest - lowest, length(rows_));
    } else if (scaling_ == Scaling::kUnitRange || level != Encoding::kNumber) {
      encoding_.scale.back() = 1 / (highest - lowest);
    } else if (std::ranges::all_of(std::span(known.data(), count_), is_an_end)) {
      encoding_.scale.back() = kLoneIndicator / (highest - lowest);
    } else {
      if (scaling_ != Scaling::kLinear) add_bend();
      standardise(mean_of(known), known.maxCoeff() - known.minCoeff(), count_);
    }
  }

  // Also bends the known values.
  void add_bend() {
    const std::span known(known_.data(), count_);
    if (scaling_ == Scaling::kRobust) {
      const SoftLog curve = fit_soft_log(known, scratch_);
      encoding_.fill.back() = encoding_.centre.back() = curve.centre;
      encoding_.rate.back() = curve.rate;
    } else {
      const NormalScores scores = ranks_.fit(known);
      encoding_.fill.back() = scores.median;
      encoding_.knots.insert(encoding_.knots.end(), scores.knots.begin(), scores.knots.end());
      encoding_.heights.insert(encoding_.heights.end(), scores.heights.begin(), scores.heights.end());
      encoding_.knot_ends.back() = length(encoding_.knots);
    }
    bend_feature(encoding_, length(encoding_.columns) - 1, known);
  }

  void standardise(double mean, double range, int rows) {
    // In units of the range, so that squaring neither overflows nor underflows.
    const double spread =
        range * std::sqrt(((known_.head(count_) - mean) * (1 / range)).square().sum() / rows);
    encoding_.offset.back() = mean;
    encoding_.scale.back() = std::isnormal(spread) ? 1 / spread : 0;
  }

  const Features* features_;
  std::span<const int> rows_;
  Scaling scaling_;
  Encoding encoding_;
  // The first `count_` are the latest feature's values, in those training rows that have one.
  Eigen::ArrayXd known_;
  int count_ = 0;
  std::vector<double> scratch_;
  RankScorer ranks_;
};

bool has_sound_knots(const Encoding& encoding) {
  const std::vector<int>& ends = encoding.knot_ends;
  if (ends.empty()) return true;
  const auto rises = [&](int feature) {
    const std::span knots = knots_of(encoding, encoding.knots, feature);
    return std::ranges::adjacent_find(knots, std::greater_equal()) == knots.end();
  };
  return ends.size() == encoding.columns.size() && ends.front() >= 0 && std::ranges::is_sorted(ends) &&
         ends.back() == length(encoding.knots) && std::ranges::all_of(all_indexes(length(ends)), rises);
}

}  // namespace

std::vector<int> common_levels(std::span<const double> column, int levels, std::span<const int> rows,
                               int most) {
  std::vector<int> counts(levels);
  std::vector<int> seen;
  for (const int row : rows) {
    if (std::isnan(column[row]) || column[row] < 0) continue;
    const int level = static_cast<int>(column[row]);
    if (counts[level]++ == 0) seen.push_back(level);
  }
  std::ranges::stable_sort(seen, [&](int a, int b) { return counts[a] > counts[b]; });
  seen.resize(std::min(length(seen), most));
  return seen;
}

Scaling scaling_named(std::string_view name) {
  struct Entry {
    std::string_view name;
    Scaling scaling;
  };
  static constexpr std::array<Entry, 3> kScalings{{{.name = "standard", .scaling = Scaling::kZScore},
                                                   {.name = "robust", .scaling = Scaling::kRobust},
                                                   {.name = "rank", .scaling = Scaling::kRank}}};
  return entry_named<Entry>(kScalings, name, "scaling").scaling;
}

Encoding fit_encoding(const Features& features, std::span<const int> rows, Scaling scaling) {
  return EncodingFitter(features, rows, scaling).fit();
}

bool is_sound(const Encoding& encoding, int columns) {
  const auto holds = [](const std::vector<double>& numbers, std::size_t count) {
    return numbers.size() == count && std::ranges::all_of(numbers, [](double x) { return std::isfinite(x); });
  };
  const std::size_t width = encoding.columns.size();
  const std::size_t soft_logs = encoding.rate.empty() ? 0 : width;
  return width > 0 && encoding.levels.size() == width &&
         std::ranges::all_of(encoding.columns, [&](int column) { return column >= 0 && column < columns; }) &&
         std::ranges::min(encoding.levels) >= Encoding::kGap && holds(encoding.fill, width) &&
         holds(encoding.offset, width) && holds(encoding.scale, width) && holds(encoding.centre, soft_logs) &&
         holds(encoding.rate, soft_logs) && holds(encoding.knots, encoding.heights.size()) &&
         holds(encoding.heights, encoding.knots.size()) && has_sound_knots(encoding);
}

Points encoded_points(const Encoding& encoding, const Features& features, std::span<const int> rows) {
  const int width = length(encoding.columns);
  Points points(length(rows), width);
  const double lowest = encoding.clamp ? 0 : -kLargestFeature;
  const double highest = encoding.clamp ? 1 : kLargestFeature;
  std::array<double, kRowsEncodedAtOnce> values{};
  for (int first = 0; first < length(rows); first += kRowsEncodedAtOnce) {
    const int count = std::min(kRowsEncodedAtOnce, length(rows) - first);
    for (int feature = 0; feature < width; ++feature) {
      const std::span cells = features.column(encoding.columns[feature]);
      Heartbeat::count(10.0 * count);
      const int level = encoding.levels[feature];
      const double fill = encoding.fill[feature];
      const double offset = encoding.offset[feature];
      const double scale = encoding.scale[feature];
      for (int i = 0; i < count; ++i) {
        const double cell = cells[rows[first + i]];
        values[i] = std::isnan(cell) ? fill : raw_feature(cell, level);
      }
      bend_feature(encoding, feature, std::span(values).first(count));
      for (int i = 0; i < count; ++i) {
        const double scaled = scale == 0 ? 0 : (values[i] - offset) * scale;
        points(first + i, feature) = static_cast<float>(std::clamp(scaled, lowest, highest));
      }
    }
  }
  return points;
}

}  // namespace kernel_smote
