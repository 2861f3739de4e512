#include "screen/copies.hpp"

#include <algorithm>
#include <numeric>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "screen/evidence.hpp"

namespace kernel_smote {
namespace {

// With fewer patterns, nothing can be told from how they repeat.
constexpr int kEnoughPatterns = 20;
// Rows are taken for copies only where chance explains at most this share of them.
constexpr double kShareByChance = 1.0 / 3;

// Coarse columns first, so that one derived from a finer one is not counted as if it were independent.
std::vector<int> coarsest_first(const Features& features, std::span<const int> rows) {
  const std::vector sample = spaced_sample(rows, 1000);
  std::vector columns = all_indexes(length(features.levels));
  sort_by(columns,
          [&](int column) { return number_values(values_at(features.column(column), sample)).kinds; });
  return columns;
}

// For each kind of value, the chance that another pattern has it. That of a value seen once is Good and
// Turing's.
std::vector<double> match_chances(std::span<const double> values, const Codes& codes) {
  const std::vector counts = tally(codes.of_item, codes.kinds);
  const auto seen = [&](int times) { return static_cast<double>(std::ranges::count(counts, times)); };
  const double lone = std::min(1.0, (2 * seen(2) + 1) / (seen(1) + 1));
  std::vector<double> chances(codes.kinds);
  for (int item = 0; item < length(values); ++item) {
    const int count = counts[codes.of_item[item]];
    // Blanks and common zeros come in runs, as among a category's indicators or for a customer who bought
    // nothing, and so prove nothing.
    const bool is_common = count > std::min(0.6, 3.0 / codes.kinds) * length(values);
    const bool is_filler = std::isnan(values[item]) || (values[item] == 0 && is_common);
    chances[codes.of_item[item]] = is_filler ? 1 : (count == 1 ? lone : count) / length(values);
  }
  return chances;
}

// For each pattern, how many other rows would match it by chance. Those that agree with it on the first
// columns are counted, which allows for any dependence, and the later columns are taken as independent. The
// split between first and later that gives most is used.
std::vector<double> chance_matches(const Features& features, std::span<const int> rows,
                                   std::span<const int> sizes) {
  constexpr double kNegligible = 1e-12;
  const int count = length(rows);
  std::vector<double> expected(count, features.rows);
  std::vector<std::uint64_t> prefixes(count);
  bool all_differ = false;
  for (const int column : coarsest_first(features, rows)) {
    const std::vector values = values_at(features.column(column), rows);
    const Codes codes = number_values(values);
    const std::vector chances = match_chances(values, codes);
    for (int at = 0; at < count; ++at) expected[at] *= chances[codes.of_item[at]];
    if (all_differ) {
      if (std::ranges::max(expected) < kNegligible) break;
      continue;
    }
    for (int at = 0; at < count; ++at) prefixes[at] = extend_hash(prefixes[at], codes.of_item[at]);
    const Codes cells = number_keys(prefixes);
    std::vector<int> held(cells.kinds);
    for (int at = 0; at < count; ++at) held[cells.of_item[at]] += sizes[at];
    for (int at = 0; at < count; ++at) {
      expected[at] = std::max<double>(expected[at], held[cells.of_item[at]] - sizes[at]);
    }
    all_differ = cells.kinds == count;
  }
  return expected;
}

// The most chance matches at which the repeats among these patterns are still mostly beyond chance, or −1.
double copy_limit(std::span<const int> patterns, std::span<const double> expected,
                  std::span<const int> sizes) {
  std::vector<std::pair<double, int>> order;
  for (const int pattern : patterns) {
    if (expected[pattern] < 1) order.emplace_back(expected[pattern], sizes[pattern]);
  }
  sort_by(order, &std::pair<double, int>::first);
  double limit = -1;
  double repeated = 0;
  double by_chance = 0;
  for (int at = 0; at < length(order); ++at) {
    const auto [matches, size] = order[at];
    repeated += static_cast<int>(size > 1);
    // Two rows that match make one pattern.
    by_chance += matches / 2;
    const bool is_last_of_equals = at + 1 == length(order) || order[at + 1].first > matches;
    if (is_last_of_equals && repeated > 0 && by_chance <= kShareByChance * repeated &&
        count_evidence(repeated, by_chance) >= needed_evidence(1)) {
      limit = matches;
    }
  }
  return limit;
}

// Whether the table has run out of patterns: most repeat, and are few or hold several classes, as copies do
// not.
bool is_saturated(const Dataset& dataset, const Codes& patterns, std::span<const int> firsts,
                  std::span<const int> sizes) {
  const auto repeated = std::ranges::count_if(sizes, [](int size) { return size > 1; });
  std::vector<int> mixed(patterns.kinds);
  for (int row = 0; row < length(dataset.labels); ++row) {
    const int pattern = patterns.of_item[row];
    if (dataset.labels[row] != dataset.labels[firsts[pattern]]) mixed[pattern] = 1;
  }
  return 2 * repeated > patterns.kinds &&
         (patterns.kinds < kEnoughPatterns || 4 * std::ranges::count(mixed, 1) > repeated);
}

// A class whose every pattern occurs a multiple of k times was copied k times, however few its columns. Its
// equal rows are joined k at a time, which leaves the chance coincidences apart.
void join_multiples(std::span<const int> rows, const Codes& patterns, Unions& unions) {
  std::vector<std::uint64_t> keys(rows.size());
  std::ranges::transform(rows, keys.begin(), [&](int row) { return patterns.of_item[row]; });
  const Codes own = number_keys(keys);
  int times = 0;
  for (const int count : tally(own.of_item, own.kinds)) times = std::gcd(times, count);
  if (times < 2 || own.kinds * std::log(times) < needed_evidence(1)) return;
  for (const std::vector<int>& equal : items_by_kind(own.of_item, own.kinds)) {
    for (int at = 0; at < length(equal); ++at) unions.join(rows[equal[at]], rows[equal[at - at % times]]);
  }
}

}  // namespace

std::vector<std::uint64_t> row_hashes(const Features& features) {
  std::vector<std::uint64_t> hashes(features.rows);
  for (int column = 0; column < length(features.levels); ++column) {
    const std::span values = features.column(column);
    for (int row = 0; row < features.rows; ++row)
      hashes[row] = extend_hash(hashes[row], cell_key(values[row]));
    Heartbeat::count(features.rows);
  }
  return hashes;
}

void join_copies(const Dataset& dataset, const Codes& patterns, Unions& unions) {
  if (patterns.kinds == dataset.features.rows) return;
  for (const std::vector<int>& rows : items_by_kind(dataset.labels, dataset.classes)) {
    join_multiples(rows, patterns, unions);
  }
  const std::vector firsts = first_items(patterns);
  const std::vector sizes = tally(patterns.of_item, patterns.kinds);
  if (is_saturated(dataset, patterns, firsts, sizes)) return;

  // Often only the rare class was copied, so each class is judged by itself.
  const std::vector expected = chance_matches(dataset.features, firsts, sizes);
  const std::vector labels = pick(dataset.labels, firsts);
  std::vector<double> limits;
  for (const std::vector<int>& own : items_by_kind(labels, dataset.classes)) {
    limits.push_back(copy_limit(own, expected, sizes));
  }
  for (int row = 0; row < dataset.features.rows; ++row) {
    const int pattern = patterns.of_item[row];
    if (expected[pattern] <= limits[dataset.labels[row]]) unions.join(row, firsts[pattern]);
  }
}

}  // namespace kernel_smote
