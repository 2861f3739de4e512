#pragma once

#include <iterator>
#include <span>
#include <vector>

namespace kernel_smote {

template <class Range>
int length(const Range& items) {
  return static_cast<int>(std::size(items));
}

// 0, 1, …, count − 1.
inline std::vector<int> all_indexes(int count) {
  std::vector<int> indexes(count);
  for (int i = 0; i < count; ++i) indexes[i] = i;
  return indexes;
}

template <class Predicate>
std::vector<int> indexes_where(int count, const Predicate& holds) {
  std::vector<int> indexes(count);
  int found = 0;
  // No branch, since the solver's predicates are unpredictable.
  for (int i = 0; i < count; ++i) {
    indexes[found] = i;
    found += static_cast<int>(holds(i));
  }
  indexes.resize(found);
  return indexes;
}

template <class T>
std::vector<T> pick(const std::vector<T>& items, std::span<const int> indexes) {
  std::vector<T> picked(indexes.size());
  for (auto next = picked.begin(); const int index : indexes) *next++ = items[index];
  return picked;
}

// How often each of 0, 1, …, kinds − 1 occurs.
inline std::vector<int> tally(std::span<const int> labels, int kinds) {
  std::vector<int> counts(kinds);
  for (const int label : labels) ++counts[label];
  return counts;
}

}  // namespace kernel_smote
