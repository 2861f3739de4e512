#include "screen/codes.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {

Codes number_keys(std::span<const std::uint64_t> keys) {
  boost::unordered_flat_map<std::uint64_t, int> numbers;
  std::vector<int> of_item(keys.size());
  for (int item = 0; item < length(keys); ++item) {
    of_item[item] = numbers.try_emplace(keys[item], length(numbers)).first->second;
  }
  Heartbeat::count(10.0 * length(keys));
  return {.kinds = length(numbers), .of_item = std::move(of_item)};
}

Codes number_values(std::span<const double> values) {
  std::vector<std::uint64_t> keys(values.size());
  std::ranges::transform(values, keys.begin(), [](double value) { return extend_hash(0, cell_key(value)); });
  return number_keys(keys);
}

std::vector<int> first_items(const Codes& codes) {
  std::vector<int> firsts(codes.kinds);
  for (int item = length(codes.of_item) - 1; item >= 0; --item) firsts[codes.of_item[item]] = item;
  return firsts;
}

std::vector<std::vector<int>> items_by_kind(std::span<const int> kind_of_item, int kinds) {
  std::vector<std::vector<int>> items(kinds);
  for (int item = 0; item < length(kind_of_item); ++item) {
    if (kind_of_item[item] >= 0) items[kind_of_item[item]].push_back(item);
  }
  return items;
}

std::vector<int> spaced_sample(std::span<const int> items, int most) {
  std::vector<int> sample(std::min(most, length(items)));
  for (std::int64_t at = 0; at < length(sample); ++at)
    sample[at] = items[at * length(items) / length(sample)];
  return sample;
}

std::vector<double> sorted_present(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::erase_if(sorted, [](double value) { return std::isnan(value); });
  sort_numbers(sorted);
  Heartbeat::count(10.0 * length(sorted));
  return sorted;
}

std::vector<double> values_at(std::span<const double> column, std::span<const int> rows) {
  std::vector<double> values(rows.size());
  std::ranges::transform(rows, values.begin(), [&](int row) { return column[row]; });
  return values;
}

Unions::Unions(int items) : parents_(all_indexes(items)) {}

int Unions::root(int item) {
  while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
  return item;
}

void Unions::join(int a, int b) {
  const int first = root(a);
  const int second = root(b);
  parents_[std::max(first, second)] = std::min(first, second);
}

void Unions::join_kinds(std::span<const int> kind_of_item) {
  if (kind_of_item.empty()) return;
  std::vector<int> firsts(std::ranges::max(kind_of_item) + 1, -1);
  for (int item = 0; item < length(kind_of_item); ++item) {
    int& first = firsts[kind_of_item[item]];
    if (first < 0) first = item;
    join(first, item);
  }
}

Codes Unions::codes() {
  Codes codes{.kinds = 0, .of_item = std::vector<int>(parents_.size())};
  // A set's root is its first item.
  for (int item = 0; item < length(parents_); ++item) {
    const int first = root(item);
    codes.of_item[item] = first == item ? codes.kinds++ : codes.of_item[first];
  }
  return codes;
}

}  // namespace kernel_smote
