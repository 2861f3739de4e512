#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace kernel_smote {

// Items numbered from 0 by kind, in order of each kind's first appearance.
struct Codes {
  int kinds = 0;
  std::vector<int> of_item;
};

Codes number_keys(std::span<const std::uint64_t> keys);

// All missing values are one kind.
Codes number_values(std::span<const double> values);

// The first item of each kind.
std::vector<int> first_items(const Codes& codes);

// The items of each of `kinds` kinds, in order. Items of a negative kind are in no list.
std::vector<std::vector<int>> items_by_kind(std::span<const int> kind_of_item, int kinds);

// At most `most` of the items, evenly spaced.
std::vector<int> spaced_sample(std::span<const int> items, int most);

// The values that are not missing, in rising order.
std::vector<double> sorted_present(std::span<const double> values);

std::vector<double> values_at(std::span<const double> column, std::span<const int> rows);

// Equal for equal cells, missing ones included.
inline std::uint64_t cell_key(double value) {
  return std::isnan(value) ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(value + 0.0);
}

// The hash of a sequence that goes on with `key`. Of a million rows, two collide once in 40 million tables.
inline std::uint64_t extend_hash(std::uint64_t hash, std::uint64_t key) {
  hash = (hash ^ key ^ (key >> 32U)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 29U)) * 0x94d049bb133111eb;
  return (hash ^ (hash >> 32U)) + 0x9e3779b97f4a7c15;
}

// Sets of items that can only be joined.
class Unions {
 public:
  explicit Unions(int items);

  void join(int a, int b);
  // Joins the items of each kind.
  void join_kinds(std::span<const int> kind_of_item);
  [[nodiscard]] Codes codes();

 private:
  int root(int item);

  std::vector<int> parents_;
};

}  // namespace kernel_smote
