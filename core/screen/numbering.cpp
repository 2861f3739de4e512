#include "screen/numbering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/evidence.hpp"

namespace kernel_smote {
namespace {

// Fewer rows than this can be all different, or consecutive, by chance.
constexpr int kEnoughRows = 20;

struct Steps {
  double rising = 0;
  double falling = 0;
  double by_one = 0;
};

// As shares of the steps from one row to the next.
Steps steps_of(std::span<const double> values) {
  Steps steps;
  const double each = 1.0 / (length(values) - 1);
  for (int row = 1; row < length(values); ++row) {
    const double step = values[row] - values[row - 1];
    steps.rising += step > 0 ? each : 0;
    steps.falling += step < 0 ? each : 0;
    steps.by_one += step == 1 ? each : 0;
  }
  return steps;
}

// Measurements that crowd together also tie: for each pair that differs by 1, 2, 3 or 4, an eighth of a pair
// is equal. Issued numbers crowd without tying, but for a rare slip.
bool lacks_ties(std::span<const double> distinct, int ties, const ColumnHints& hints) {
  constexpr int kReach = 4;
  double expected = 0;
  for (int at = 0, from = 0; at < length(distinct); ++at) {
    while (distinct[at] - distinct[from] > kReach) ++from;
    expected += (at - from) / (2.0 * kReach);
  }
  return ties <= expected / 10 && count_evidence(ties, expected) >= needed_evidence(hints.columns);
}

// The gaps between independent draws vary at least as much as their mean. Those of a counter vary less.
bool has_regular_gaps(std::span<const double> distinct, const ColumnHints& hints) {
  const double gaps = length(distinct) - 1;
  const double mean = (distinct.back() - distinct.front()) / gaps;
  double variance = 0;
  for (int at = 1; at < length(distinct); ++at) {
    variance += std::pow((distinct[at] - distinct[at - 1]) / mean - 1, 2) / gaps;
  }
  // By chance its logarithm is about normal, with a variance of 4 / gaps.
  return variance < 0.8 && gaps * std::pow(std::log(variance), 2) / 8 >= needed_evidence(hints.columns);
}

}  // namespace

bool is_evenly_spread(std::span<const double> sorted) {
  const int count = length(sorted);
  double farthest = 0;
  for (int at = 0; at < count; ++at) {
    const double share = (sorted[at] - sorted.front()) / (sorted.back() - sorted.front());
    farthest = std::max(farthest, std::abs(share - at / (count - 1.0)));
  }
  // Kolmogorov's 1% point, but never so wide that a bell passes, nor so narrow that a real register fails.
  return farthest <= std::clamp(1.63 / std::sqrt(count), 0.08, 0.14);
}

bool numbers_rows(std::span<const double> values, const ColumnHints& hints) {
  if (length(values) <= 4) return false;
  // Spares most columns the sort: no numbering ties this often within a few rows.
  const std::span head = values.first(std::min(length(values), 2000));
  if (2 * number_values(head).kinds < length(head)) return false;

  std::vector distinct = sorted_present(values);
  const int present = length(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  const int ties = present - length(distinct);
  // A row of totals, or a note, may lack its number.
  if (present < 0.95 * length(values) || 2 * ties > present) return false;
  const Steps steps = steps_of(values);
  const bool ordered = std::max(steps.rising, steps.falling) >= 0.95;
  const bool consecutive = ties == 0 && distinct.back() - distinct.front() + 1 == present;
  if (present < kEnoughRows) return hints.numbered && ties == 0 && (consecutive || ordered);
  if (consecutive) return true;
  if (hints.quantity) return false;
  // The count may start again where two files were joined.
  if (steps.by_one >= 0.9 || lacks_ties(distinct, ties, hints)) return true;
  if (ties > 0) return false;
  const bool even = is_evenly_spread(distinct) && (present >= 2 * kEnoughRows || hints.numbered);
  if (even && has_regular_gaps(distinct, hints)) return true;
  // Any one of these signs also fits some measurement, so it takes two.
  return std::ranges::count(std::array{ordered, even, hints.numbered, hints.leading}, true) >= 2;
}

}  // namespace kernel_smote
