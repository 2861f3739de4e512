#include "svm/working_set.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace kernel_smote {
namespace {

// With so few, ranking them costs more than it saves.
constexpr int kFewRows = 256;
// This bounds a subproblem's memory, at about 70 MB.
constexpr int kMostFreeRows = 2048;

// Marks the `most` rows whose gradient is furthest in the direction of `sign`.
void mark_steepest(std::vector<char>& chosen, std::span<const int> rows, int most,
                   std::span<const double> gradient, double sign) {
  double cut = -std::numeric_limits<double>::infinity();
  if (length(rows) > most) {
    std::vector<double> slopes(rows.size());
    std::ranges::transform(rows, slopes.begin(), [&](int row) { return sign * gradient[row]; });
    std::ranges::nth_element(slopes, slopes.end() - most);
    cut = *(slopes.end() - most);
  }
  // Ties at the cut go in the order of the rows, which is the same with any standard library.
  auto ties = most - std::ranges::count_if(rows, [&](int row) { return sign * gradient[row] > cut; });
  for (const int row : rows) {
    const double slope = sign * gradient[row];
    if (slope > cut || (slope == cut && ties-- > 0)) chosen[row] = 1;
  }
}

}  // namespace

std::vector<int> choose_working_set(const Variables& variables, const Extremes& extremes, double slack) {
  // Past half the gap, a multiplier at a bound forms no violating pair with any other.
  std::vector candidates = variables.violators(extremes.middle(), -0.501 * extremes.gap() - slack);
  if (length(candidates) <= kFewRows) return candidates;

  std::vector<int> free;
  std::vector<int> rising;
  std::vector<int> falling;
  for (const int i : candidates) {
    std::vector<int>& bound = variables.can_rise(i) ? rising : falling;
    (variables.is_free(i) ? free : bound).push_back(i);
  }
  std::vector<char> chosen(variables.size());
  if (length(free) <= kMostFreeRows) {
    for (const int i : free) chosen[i] = 1;
  } else {
    for (const double sign : {1, -1})
      mark_steepest(chosen, free, kMostFreeRows / 2, variables.gradient, sign);
  }
  // A round ends with a pass over the whole problem, so a larger problem deserves larger rounds.
  const int most_bound = 64 + std::min(kMostFreeRows / 2, length(free) / 2 + variables.size() / 32);
  mark_steepest(chosen, rising, most_bound, variables.gradient, 1);
  mark_steepest(chosen, falling, most_bound, variables.gradient, -1);
  return indexes_where(variables.size(), [&](int i) { return chosen[i] != 0; });
}

}  // namespace kernel_smote
