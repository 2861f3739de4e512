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
  std::vector<int> indexes;
  for (int i = 0; i < count; ++i) {
    if (holds(i)) indexes.push_back(i);
  }
  return indexes;
}

template <class T>
std::vector<T> pick(const std::vector<T>& items, std::span<const int> indexes) {
  std::vector<T> picked;
  picked.reserve(indexes.size());
  for (const int index : indexes) picked.push_back(items[index]);
  return picked;
}

// How often each of 0, 1, …, kinds − 1 occurs.
inline std::vector<int> tally(std::span<const int> labels, int kinds) {
  std::vector<int> counts(kinds);
  for (const int label : labels) ++counts[label];
  return counts;
}

}  // namespace kernel_smote
