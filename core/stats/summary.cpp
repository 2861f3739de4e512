#include "stats/summary.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

#include "dense/ordering.hpp"
#include "error.hpp"
#include "indexes.hpp"

namespace kernel_smote {

Summary summarise(std::span<const double> values) {
  // Welford's update gives equal values exactly their own mean, and an sd of exactly 0.
  double count = 0;
  double mean = 0;
  double squares = 0;
  for (const double value : values) {
    const double step = value - mean;
    count += 1;
    mean += step / count;
    squares += step * (value - mean);
  }
  return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

Interval tame_range(std::span<const double> scores, int rare_rows) {
  const int rows = length(scores);
  if (rows == 0) return {0, 0};
  const int few = rare_rows > 0 ? std::min(rare_rows / 5, rows / 50) : rows / 150;
  const int extreme = rows < 5 ? 0 : std::max(few, 1);
  std::vector<double> ordered(scores.begin(), scores.end());
  const double low = number_at_rank(ordered, extreme);
  const double high = number_at_rank(ordered, rows - 1 - extreme);
  return {low - (high - low), high + (high - low)};
}

double robust_spread(std::span<const double> scores, int rare_rows) {
  const Interval range = tame_range(scores, rare_rows);
  std::vector<double> tame(scores.begin(), scores.end());
  std::erase_if(tame, [&](double score) { return !range.holds(score); });
  return summarise(tame).sd;
}

std::vector<std::vector<double>> split_columns(std::span<const double> table, int columns) {
  if (columns < 1 || table.empty() || table.size() % columns != 0) {
    throw Error("bad-settings", "A table of scores needs at least one row, and a score in every column.");
  }
  std::vector<std::vector<double>> result(columns);
  for (std::size_t cell = 0; cell < table.size(); ++cell) result[cell % columns].push_back(table[cell]);
  return result;
}

std::vector<double> mean_of_grids(std::span<const double> grids, int cells) {
  std::vector<double> means;
  for (std::vector<double>& scores : split_columns(grids, cells)) {
    std::erase_if(scores, [](double score) { return std::isnan(score); });
    means.push_back(scores.empty() ? std::numeric_limits<double>::quiet_NaN() : summarise(scores).mean);
  }
  return means;
}

}  // namespace kernel_smote
