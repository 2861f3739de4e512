#pragma once

#include <span>
#include <utility>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

using RowPairs = std::vector<std::pair<int, int>>;

// A bounded sample of pairs of rows, by how their keys are related.
struct KeyedPairs {
  RowPairs same;
  // Of keys that are next to each other in order.
  RowPairs adjacent;
  RowPairs unrelated;
};

// `keys` holds each row's key from 0 to `kinds` − 1, or −1.
KeyedPairs pairs_by_key(std::span<const int> keys, int kinds);

// How unlike the rows of each sort of pair are in one column, on average: from 0 to 1.
struct Unlikeness {
  double same = 0;
  double adjacent = 0;
  double unrelated = 0;
  int pairs = 0;

  // Whether rows of one key are at most `ratio` times as unlike as unrelated rows, beyond doubt.
  [[nodiscard]] bool agrees(double ratio, double needed) const;
  // The same, where rows of the next key are no more alike than any. That marks a subject: along a
  // measurement, whatever depends on it changes smoothly.
  [[nodiscard]] bool agrees_abruptly(double ratio, double needed) const;
  // The evidence in one pair that rows of one key are more alike than unrelated ones.
  [[nodiscard]] double strength() const;
};

Unlikeness class_unlikeness(const KeyedPairs& pairs, std::span<const int> labels);

// One for each column.
std::vector<Unlikeness> column_unlikeness(const KeyedPairs& pairs, const Features& features);

}  // namespace kernel_smote
