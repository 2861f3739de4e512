#pragma once

#include <algorithm>
#include <catch2/catch_message.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "error.hpp"

namespace kernel_smote::testing {

using Numbers = std::vector<double>;
using Integers = std::vector<int>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline auto near(double expected, double margin = 1e-8) {
  return Catch::Matchers::WithinAbs(expected, margin);
}

inline auto all_near(const Numbers& expected, double margin = 1e-8) {
  return Catch::Matchers::Approx(expected).epsilon(0).margin(margin);
}

template <typename Item, typename... Ranges>
void append_to(std::vector<Item>& items, const Ranges&... more) {
  (items.insert(items.end(), more.begin(), more.end()), ...);
}

inline Numbers negated(Numbers values) {
  for (double& value : values) value = -value;
  return values;
}

template <typename Range>
bool all_finite(const Range& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

// The code of the error that `action` throws, or "" if it throws none.
template <typename Action>
std::string error_code(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code();
  }
  return "";
}

}  // namespace kernel_smote::testing
