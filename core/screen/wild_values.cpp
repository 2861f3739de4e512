#include "screen/wild_values.hpp"

#include <algorithm>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "screen/codes.hpp"

namespace kernel_smote {
namespace {

// A wild value lies beyond all the others by this many times their whole range, which a long tail seldom
// does.
constexpr double kWildGap = 5;

// Starts from the middle 80% of a sample, and takes in every value that is within reach.
WildValues wild_in(std::span<const double> values, std::span<const int> sample) {
  std::vector known = values_at(values, sample);
  std::erase_if(known, [](double value) { return std::isnan(value); });
  if (known.size() < 20) return {};
  const int tail = length(known) / 10;
  WildValues wild{.low = number_at_rank(known, tail),
                  .high = number_at_rank(known, length(known) - 1 - tail)};
  // A pass that does not stop the search has widened the range, and with it the reach, so there are few.
  for (double range = 0; wild.high - wild.low > range;) {
    range = wild.high - wild.low;
    const double lowest = wild.low - kWildGap * range;
    const double highest = wild.high + kWildGap * range;
    wild.count = 0;
    for (int row = 0; row < length(values); ++row) {
      const double value = values[row];
      if (value < lowest || value > highest) {
        if (wild.count++ == 0) wild.first_row = row;
      } else if (!std::isnan(value)) {
        wild.low = std::min(wild.low, value);
        wild.high = std::max(wild.high, value);
      }
    }
    Heartbeat::count(length(values));
    if (wild.count == 0) break;
  }
  return wild;
}

}  // namespace

std::vector<WildValues> find_wild_values(const Features& features) {
  const std::vector sample = spaced_sample(all_indexes(features.rows), 200);
  std::vector<WildValues> found;
  for (int column = 0; column < length(features.levels); ++column) {
    if (features.levels[column] != 0) continue;
    WildValues wild = wild_in(features.column(column), sample);
    wild.column = column;
    if (wild.count > 0) found.push_back(wild);
  }
  return found;
}

}  // namespace kernel_smote
