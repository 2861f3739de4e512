#pragma once

// Sorting and selecting by a number. Each further use of std::sort adds kilobytes to the download, and
// is slow wherever it is compiled for size. No number may be NaN.

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace kernel_smote {

void sort_numbers(std::span<double> numbers);
void sort_numbers(std::span<int> numbers);

// The positions of the keys, from the lowest key up. Equal keys keep their order.
std::vector<int> ascending_order(std::span<const double> keys);

// From the lowest key up. Items with equal keys keep their order.
template <class T, class Key>
void sort_by(std::vector<T>& items, const Key& key_of) {
  std::vector<double> keys(items.size());
  std::ranges::transform(items, keys.begin(), key_of);
  std::vector<T> unsorted = std::exchange(items, std::vector<T>(items.size()));
  for (auto next = items.begin(); const int place : ascending_order(keys))
    *next++ = std::move(unsorted[place]);
}

// The number that sorting would put at `rank`. It is left there, with none larger before it and none smaller
// after it.
double number_at_rank(std::span<double> numbers, int rank);

// How many of the sorted numbers are below `value`, where those equal to it count as half.
double mid_rank(std::span<const double> sorted, double value);

// For each key, whether it is among the `count` lowest. Of equal keys, the first are.
std::vector<char> among_lowest(std::span<const double> keys, int count);

}  // namespace kernel_smote
