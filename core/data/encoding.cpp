#include "data/encoding.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "data/bends.hpp"
#include "data/points.hpp"
#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "named.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// Keeps a wild value in a new row from overflowing a squared distance.
constexpr double kLargestFeature = 1e15;
// Fewer gaps than this say nothing about a class.
constexpr int kLeastGaps = 5;
// Two levels of a category differ in two indicators. This sets a lone indicator's values as far apart.
constexpr double kLoneIndicator = std::numbers::sqrt2;
// Few enough that they stay in the processor's cache while columns become rows.
constexpr int kRowsEncodedAtOnce = 256;
constexpr int kFeaturesEncodedAtOnce = 16;

// Whether each cell holds the level. None holds a gap.
simd::Doubles indicator(simd::Doubles cells, int level) {
  return simd::Doubles(level == Encoding::kGap ? 0 : 1) & xsimd::bitwise_cast(cells == simd::Doubles(level));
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

struct Extent {
  double mean = 0;
  double lowest = 0;
  double highest = 0;
};

// In one pass, since a wide table has millions of short columns to go through. `values` is not empty.
Extent extent_of(std::span<const double> values) {
  const double share = 1.0 / length(values);
  simd::Doubles mean(0);
  simd::Doubles lowest(values.back());
  simd::Doubles highest = lowest;
  for (int i = 0; i + 2 <= length(values); i += 2) {
    const simd::Doubles pair = simd::load(&values[i]);
    mean += pair * share;
    lowest = xsimd::min(lowest, pair);
    highest = xsimd::max(highest, pair);
  }
  return {.mean = xsimd::reduce_add(mean) + (values.size() % 2 == 1 ? values.back() * share : 0),
          .lowest = xsimd::reduce_min(lowest),
          .highest = xsimd::reduce_max(highest)};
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
    double* const values = known_.data();
    int count = 0;
    for (const int row : rows_) {
      values[count] = cells[row];
      count += static_cast<int>(!std::isnan(cells[row]));
    }
    const std::span known(values, count_ = count);
    if (level != Encoding::kNumber) {
      for (double& value : known) value = static_cast<double>(value == level);
    }
    const auto [mean, lowest, highest] = known.empty() ? Extent() : extent_of(known);
    start_feature(column, level, mean);
    encoding_.offset.back() = scaling_ == Scaling::kZScore ? mean : lowest;
    if (!std::isnormal(highest - lowest) || same_but_for_rounding(lowest, highest)) return;
    const auto is_an_end = [&](double value) {
      return same_but_for_rounding(value, lowest) || same_but_for_rounding(value, highest);
    };
    if (scaling_ == Scaling::kZScore) {
      standardise(mean, highest - lowest, length(rows_));
    } else if (scaling_ == Scaling::kUnitRange || level != Encoding::kNumber) {
      encoding_.scale.back() = 1 / (highest - lowest);
    } else if (std::ranges::all_of(known, is_an_end)) {
      encoding_.scale.back() = kLoneIndicator / (highest - lowest);
    } else {
      if (scaling_ != Scaling::kLinear) add_bend();
      const Extent bent = extent_of(known);
      standardise(bent.mean, bent.highest - bent.lowest, count_);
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
  sort_by(seen, [&](int level) { return -counts[level]; });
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

void encode_feature(const Encoding& encoding, int feature, const Features& features,
                    std::span<const int> rows, float* out) {
  const double* cells = features.column(encoding.columns[feature]).data();
  const int level = encoding.levels[feature];
  const double fill = encoding.fill[feature];
  const double offset = encoding.offset[feature];
  const double scale = encoding.scale[feature];
  Heartbeat::count(10.0 * length(rows));
  if (scale == 0) {
    std::fill_n(out, rows.size(), 0.0F);
    return;
  }
  const simd::Doubles lowest(encoding.clamp ? 0 : -kLargestFeature);
  const simd::Doubles highest(encoding.clamp ? 1 : kLargestFeature);
  const auto filled = [&](int first_row, int second_row) {
    const simd::Doubles pair(cells[first_row], cells[second_row]);
    const simd::Doubles known = level == Encoding::kNumber ? pair : indicator(pair, level);
    return xsimd::select(xsimd::isnan(pair), simd::Doubles(fill), known);
  };
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it would take as long as a short column
  std::array<double, kRowsEncodedAtOnce> values;
  for (int first = 0; first < length(rows); first += kRowsEncodedAtOnce) {
    const int last = std::min(kRowsEncodedAtOnce, length(rows) - first) - 1;
    const int* some = &rows[first];
    for (int i = 0; i <= last; i += 2)
      filled(some[i], some[std::min(i + 1, last)]).store_unaligned(&values[i]);
    bend_feature(encoding, feature, std::span(values).first(last + 1));
    for (int i = 0; i <= last; i += 2) {
      const simd::Doubles scaled = (simd::load(&values[i]) - offset) * scale;
      // The last of an odd number is stored alone.
      simd::store_narrowed(xsimd::min(xsimd::max(scaled, lowest), highest), out + first + i, i < last);
    }
  }
}

Points encoded_points(const Encoding& encoding, const Features& features, std::span<const int> rows) {
  const int width = length(encoding.columns);
  Points points(length(rows), width);
  Eigen::MatrixXf tile(kRowsEncodedAtOnce, kFeaturesEncodedAtOnce);
  for (int top = 0; top < length(rows); top += kRowsEncodedAtOnce) {
    const std::span some = rows.subspan(top, std::min(kRowsEncodedAtOnce, length(rows) - top));
    for (int left = 0; left < width; left += kFeaturesEncodedAtOnce) {
      const int count = std::min(kFeaturesEncodedAtOnce, width - left);
      for (int k = 0; k < count; ++k) encode_feature(encoding, left + k, features, some, tile.col(k).data());
      for (int i = 0; i < length(some); ++i) {
        float* point = &points(top + i, left);
        const float* column = &tile(i, 0);
        for (int k = 0; k < count; ++k) point[k] = column[k * kRowsEncodedAtOnce];
      }
    }
  }
  return points;
}

}  // namespace kernel_smote
