#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace kernel_smote {

// A parameter to search, and the values that it may take.
struct Axis {
  std::string name;
  // As tables and charts write it.
  std::string symbol;
  // Ascending. Ties go to the earlier one.
  std::vector<double> values;
  // For a choice among things, whose values are then 0, 1, 2…
  std::vector<std::string> labels{};
  // Whether choosing the first or the last value hints that the axis is too short.
  bool open_ended = false;
};

struct Parameter {
  std::string name;
  double value = 0;
};

// One point of a search: a value on each axis.
struct Cell {
  std::vector<Parameter> parameters;

  // 0 for a parameter that it does not have.
  double operator[](std::string_view name) const {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? 0 : found->value;
  }
};

}  // namespace kernel_smote
