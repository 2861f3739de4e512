#include "validate/folds.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <tuple>
#include <utility>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// Positions of rows that must stay together.
using Unit = std::vector<int>;

// Deals each unit to the fold that most needs its classes. Returns whether every fold got every class.
bool deal(const LabelledRows& part, const std::vector<Unit>& units, Folds& folds) {
  const std::vector totals = tally(part.labels, part.classes);
  std::vector held(folds.count, std::vector<int>(part.classes));
  std::vector<int> sizes(folds.count);
  for (const Unit& unit : units) {
    const auto crowding = [&](int fold) {
      double first_of_class = 0;
      double share = 0;
      for (const int position : unit) {
        const int label = part.labels[position];
        if (held[fold][label] == 0) first_of_class = std::max(first_of_class, 1.0 / totals[label]);
        share += held[fold][label] / (static_cast<double>(totals[label]) * totals[label]);
      }
      return std::tuple(-first_of_class, share, sizes[fold]);
    };
    const int fold = std::ranges::min(std::views::iota(0, folds.count), {}, crowding);
    for (const int position : unit) {
      folds.of_row[position] = fold;
      ++held[fold][part.labels[position]];
    }
    sizes[fold] += length(unit);
  }
  return std::ranges::none_of(held, [](const auto& counts) { return std::ranges::min(counts) == 0; });
}

}  // namespace

std::vector<int> count_units(const LabelledRows& part, std::span<const int> groups) {
  if (groups.empty()) return tally(part.labels, part.classes);
  std::vector<int> counts(part.classes);
  std::vector<const Unit*> last_counted(part.classes);
  for (const Unit& unit : units_of(part, groups)) {
    for (const int position : unit) {
      const int label = part.labels[position];
      if (std::exchange(last_counted[label], &unit) != &unit) ++counts[label];
    }
  }
  return counts;
}

Folds draw_folds(const LabelledRows& part, std::span<const int> groups, int wanted, Random random) {
  const std::vector totals = tally(part.labels, part.classes);
  std::vector units = units_of(part, groups);
  random.shuffle(units);
  // Rare classes and large groups are the hardest to spread evenly, so they choose first.
  sort_by(units, [&](const Unit& unit) {
    int rarest = length(part.rows);
    for (const int position : unit) rarest = std::min(rarest, totals[part.labels[position]]);
    return 1.0 * rarest * length(part.rows) - length(unit);
  });
  Folds folds{.count = std::clamp(std::ranges::min(count_units(part, groups)), 1, wanted),
              .of_row = std::vector<int>(part.rows.size())};
  while (!deal(part, units, folds) && folds.count > 1) --folds.count;
  return folds;
}

}  // namespace kernel_smote
