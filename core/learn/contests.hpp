#pragma once

// Several classes as two-class problems.

#include <span>
#include <vector>

#include "model/model.hpp"
#include "settings.hpp"

namespace kernel_smote {

// One for two outcomes. Otherwise one against one, or one against all.
std::vector<Machine> unfitted_machines(int outcomes, const Settings& settings);

// The rows that a machine is about, and +1 or −1 for the side of each.
struct Sides {
  std::vector<int> positions;
  std::vector<double> signs;
};

Sides sides_of(const Machine& machine, std::span<const int> labels);

// One machine's problem, turned so that +1 is the minority.
struct Contest : Sides {
  // Unfitted.
  Machine machine;
  // What the scores must be multiplied by to be the machine's: −1 if its negative side is the minority.
  double orientation;
  // Each row's class, if the machines of all classes are fitted together. `machine` is then the first.
  std::vector<int> labels{};
};

// One for each of those machines.
std::vector<Contest> contests_of(std::span<const int> labels, int classes, const Settings& settings);

// The one problem of all classes. Its minority is the rarest class.
Contest joint_contest(std::span<const int> labels);

int rarest_class(std::span<const int> labels);

// 1 for the rows of one class, and −1 for the others.
std::vector<double> signs_for(std::span<const int> labels, int label);

struct ContestSize {
  double minority;
  double majority;
};

// How large those problems are, given the rows of each class.
std::vector<ContestSize> contest_sizes(std::span<const double> class_rows, const Settings& settings);

}  // namespace kernel_smote
