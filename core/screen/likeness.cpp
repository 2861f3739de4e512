#include "screen/likeness.hpp"

#include <algorithm>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "random.hpp"
#include "screen/codes.hpp"
#include "screen/evidence.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostKeys = 2000;
constexpr int kMostPairs = 4000;

// `between` gives NaN for a pair that cannot be compared.
template <class Between>
Unlikeness unlikeness(const KeyedPairs& pairs, const Between& between) {
  const auto mean = [&](const RowPairs& sample) {
    double sum = 0;
    int count = 0;
    for (const auto& [a, b] : sample) {
      const double distance = between(a, b);
      if (std::isnan(distance)) continue;
      sum += distance;
      ++count;
    }
    return std::pair(sum / std::max(count, 1), count);
  };
  const auto [same, count] = mean(pairs.same);
  Heartbeat::count(30.0 * count);
  return {.same = same,
          .adjacent = mean(pairs.adjacent).first,
          .unrelated = mean(pairs.unrelated).first,
          .pairs = count};
}

bool falls_short(const Unlikeness& unlike, double usual, double ratio, double needed) {
  return usual > 0 && unlike.same <= ratio * usual &&
         unlike.pairs * divergence(unlike.same, std::min(usual, 0.99)) >= needed;
}

}  // namespace

KeyedPairs pairs_by_key(std::span<const int> keys, int kinds) {
  // The rows of key k are rows[starts[k]] up to rows[starts[k + 1]].
  std::vector<int> starts(kinds + 2);
  for (const int key : keys) starts[key + 2] += static_cast<int>(key >= 0);
  for (int key = 0; key < kinds; ++key) starts[key + 2] += starts[key + 1];
  std::vector<int> rows(starts.back());
  for (int row = 0; row < length(keys); ++row) {
    if (keys[row] >= 0) rows[starts[keys[row] + 1]++] = row;
  }
  const auto size = [&](int key) { return starts[key + 1] - starts[key]; };
  const std::vector repeated =
      spaced_sample(indexes_where(kinds, [&](int key) { return size(key) > 1; }), kMostKeys);

  KeyedPairs pairs;
  if (kinds < 2) return pairs;
  Random random(0);
  const auto any_row = [&](int key) { return rows[starts[key] + random.below(size(key))]; };
  for (const int key : repeated) {
    // A chain through the key's rows in random order: the file's order must not make them look alike.
    const std::span own = std::span(rows).subspan(starts[key], size(key));
    const int links = std::min(size(key) - 1, kMostPairs / length(repeated));
    for (int at = 0; at <= links; ++at) std::swap(own[at], own[at + random.below(size(key) - at)]);
    for (int at = 0; at < links; ++at) pairs.same.emplace_back(own[at], own[at + 1]);
    for (int at = 0; at <= links; ++at) {
      const bool looks_back = key + 1 == kinds || (key > 0 && at % 2 == 1);
      pairs.adjacent.emplace_back(own[at], any_row(looks_back ? key - 1 : key + 1));
      // These are the yardstick, so there are more of them.
      for (int draw = 0; draw < 4; ++draw) {
        pairs.unrelated.emplace_back(own[at], any_row(repeated[random.below(length(repeated))]));
      }
    }
  }
  return pairs;
}

bool Unlikeness::agrees(double ratio, double needed) const {
  return falls_short(*this, unrelated, ratio, needed);
}

bool Unlikeness::agrees_abruptly(double ratio, double needed) const {
  return adjacent >= unrelated / 2 && falls_short(*this, std::min(adjacent, unrelated), ratio, needed);
}

double Unlikeness::strength() const {
  return same < unrelated ? divergence(same, std::min(unrelated, 0.99)) : 0;
}

Unlikeness class_unlikeness(const KeyedPairs& pairs, std::span<const int> labels) {
  return unlikeness(pairs, [&](int a, int b) {
    return labels[a] < 0 || labels[b] < 0 ? NAN : static_cast<double>(labels[a] != labels[b]);
  });
}

std::vector<Unlikeness> column_unlikeness(const KeyedPairs& pairs, const Features& features) {
  const std::vector sample = spaced_sample(all_indexes(features.rows), 500);
  std::vector<Unlikeness> columns;
  std::vector<float> ranks(features.rows);
  for (int column = 0; column < length(features.levels); ++column) {
    const std::span values = features.column(column);
    const std::vector sorted = sorted_present(values_at(values, sample));
    // A row is in many pairs.
    std::ranges::fill(ranks, -1);
    const auto rank = [&](int row) -> double {
      if (ranks[row] < 0) ranks[row] = static_cast<float>(mid_rank(sorted, values[row]));
      return ranks[row];
    };
    columns.push_back(unlikeness(pairs, [&](int a, int b) -> double {
      if (std::isnan(values[a]) || std::isnan(values[b]) || sorted.empty()) return NAN;
      if (features.levels[column] != 0) return static_cast<double>(values[a] != values[b]);
      // Numbers a third of the rows apart are as unlike as can be.
      return std::min(1.0, 3 * std::abs(rank(a) - rank(b)) / length(sorted));
    }));
  }
  return columns;
}

}  // namespace kernel_smote
