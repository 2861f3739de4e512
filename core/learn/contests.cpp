#include "learn/contests.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "indexes.hpp"

namespace kernel_smote {
std::vector<Machine> unfitted_machines(int outcomes, const Settings& settings) {
  if (outcomes == 2) return {{.positive = 1, .negative = 0}};
  std::vector<Machine> machines;
  for (int first = 0; first < outcomes; ++first) {
    if (settings.multiclass != "ovo") {
      machines.push_back({.positive = first, .negative = Machine::kRest});
      continue;
    }
    for (int second = first + 1; second < outcomes; ++second) {
      machines.push_back({.positive = second, .negative = first});
    }
  }
  return machines;
}

Sides sides_of(const Machine& machine, std::span<const int> labels) {
  Sides sides;
  for (int position = 0; position < length(labels); ++position) {
    const bool positive = labels[position] == machine.positive;
    if (!positive && machine.negative != Machine::kRest && labels[position] != machine.negative) continue;
    sides.positions.push_back(position);
    sides.signs.push_back(positive ? 1 : -1);
  }
  return sides;
}

std::vector<Contest> contests_of(std::span<const int> labels, int classes, const Settings& settings) {
  std::vector<Contest> contests;
  for (const Machine& machine : unfitted_machines(classes, settings)) {
    Sides sides = sides_of(machine, labels);
    const double orientation = 2 * std::ranges::count(sides.signs, 1.0) <= length(sides.signs) ? 1 : -1;
    for (double& sign : sides.signs) sign *= orientation;
    contests.push_back({std::move(sides), machine, orientation});
  }
  return contests;
}

Contest joint_contest(std::span<const int> labels) {
  const Sides sides{.positions = all_indexes(length(labels)),
                    .signs = signs_for(labels, rarest_class(labels))};
  return {sides, {.positive = 0, .negative = Machine::kRest}, 1, {labels.begin(), labels.end()}};
}

int rarest_class(std::span<const int> labels) {
  const std::vector sizes = tally(labels, std::ranges::max(labels) + 1);
  return static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
}

std::vector<double> signs_for(std::span<const int> labels, int label) {
  return sides_of({.positive = label, .negative = Machine::kRest}, labels).signs;
}

std::vector<ContestSize> contest_sizes(std::span<const double> class_rows, const Settings& settings) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  std::vector<ContestSize> sizes;
  for (const Machine& machine : unfitted_machines(length(class_rows), settings)) {
    const double positive = class_rows[machine.positive];
    const double negative =
        machine.negative == Machine::kRest ? rows - positive : class_rows[machine.negative];
    sizes.push_back({.minority = std::min(positive, negative), .majority = std::max(positive, negative)});
  }
  return sizes;
}

}  // namespace kernel_smote
