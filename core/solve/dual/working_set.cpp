#include "solve/dual/working_set.hpp"

#include <algorithm>
#include <span>
#include "dense/ordering.hpp"

namespace kernel_smote {
namespace {

// With so few, ranking them costs more than it saves.
constexpr int kFewRows = 256;
constexpr int kMostBoundRows = 1024;

// Marks the `most` rows whose gradient is furthest in the direction of `sign`.
void mark_steepest(std::vector<char>& chosen, std::span<const int> rows, int most,
                   std::span<const double> gradient, double sign) {
  std::vector<double> descents(rows.size());
  std::ranges::transform(rows, descents.begin(), [&](int row) { return -sign * gradient[row]; });
  const std::vector steepest = among_lowest(descents, most);
  for (int k = 0; k < length(rows); ++k) chosen[rows[k]] = std::max(chosen[rows[k]], steepest[k]);
}

// If over `most` rows want to move in the direction of `sign`, marks an even sample of nearly that many, and
// says how many.
int mark_sample(std::vector<char>& chosen, std::vector<int> rows, int most, const Variables& variables,
                double sign) {
  std::erase_if(
      rows, [&, bias = variables.bias()](int row) { return sign * (variables.gradient[row] - bias) <= 0; });
  if (length(rows) <= most) return 0;
  const int count = most - most / 16;
  for (long long k = 0; k < count; ++k) chosen[rows[k * length(rows) / count]] = 1;
  return count;
}

}  // namespace

std::vector<int> choose_working_set(const Variables& variables, const Extremes& extremes,
                                    const Reach& reach) {
  // Past half the gap, a multiplier at a bound forms no violating pair with any other.
  std::vector candidates = variables.violators(extremes.middle(), -0.501 * extremes.gap() - reach.slack);
  if (length(candidates) <= kFewRows) return candidates;

  std::vector<int> free;
  std::vector<int> rising;
  std::vector<int> falling;
  for (const int i : candidates) {
    std::vector<int>& bound = variables.can_rise(i) ? rising : falling;
    (variables.is_free(i) ? free : bound).push_back(i);
  }
  std::vector<char> chosen(variables.size());
  if (length(free) <= reach.most_free) {
    for (const int i : free) chosen[i] = 1;
  } else {
    for (const double sign : {1, -1})
      mark_steepest(chosen, free, reach.most_free / 2, variables.gradient, sign);
  }
  // A round ends with a pass over the whole problem, so a larger problem deserves larger rounds.
  const int most_bound = 64 + std::min(kMostBoundRows, length(free) / 2 + variables.size() / 32);
  for (const double sign : {1, -1}) {
    const std::vector<int>& rows = sign > 0 ? rising : falling;
    const int sampled = reach.samples ? mark_sample(chosen, rows, most_bound, variables, sign) : 0;
    mark_steepest(chosen, rows, most_bound - sampled, variables.gradient, sign);
  }
  return indexes_where(variables.size(), [&](int i) { return chosen[i] != 0; });
}

}  // namespace kernel_smote
