#include "validate/folds.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <tuple>
#include <unordered_map>

#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Positions of rows that must stay together.
using Unit = std::vector<int>;

std::vector<Unit> units_of(const LabelledRows& part, std::span<const int> groups) {
  std::vector<Unit> units;
  std::unordered_map<int, int> unit_of_group;
  for (int position = 0; position < length(part.rows); ++position) {
    const int unit =
        groups.empty() ? position
                       : unit_of_group.try_emplace(groups[part.rows[position]], length(units)).first->second;
    if (unit == length(units)) units.emplace_back();
    units[unit].push_back(position);
  }
  return units;
}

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
  std::ranges::stable_sort(units, {}, [&](const Unit& unit) {
    int rarest = length(part.rows);
    for (const int position : unit) rarest = std::min(rarest, totals[part.labels[position]]);
    return std::pair(rarest, -length(unit));
  });
  Folds folds{.count = std::clamp(std::ranges::min(count_units(part, groups)), 1, wanted),
              .of_row = std::vector<int>(part.rows.size())};
  while (!deal(part, units, folds) && folds.count > 1) --folds.count;
  return folds;
}

LabelledRows cap_rows(const LabelledRows& part, std::span<const int> groups, int most, Random random) {
  if (most <= 0 || length(part.rows) <= most) return part;
  std::vector quotas = tally(part.labels, part.classes);
  std::vector smallest_first = all_indexes(part.classes);
  std::ranges::stable_sort(smallest_first, {}, [&](int label) { return quotas[label]; });
  for (int classes_left = part.classes; const int label : smallest_first) {
    quotas[label] = std::min(quotas[label], most / classes_left--);
    most -= quotas[label];
  }
  // A row from every group comes before a second from any, so that the inner folds have groups to split.
  std::vector<std::tuple<int, double, int>> queue;
  for (Unit& unit : units_of(part, groups)) {
    random.shuffle(unit);
    for (int turn = 0; turn < length(unit); ++turn) queue.emplace_back(turn, random.uniform(), unit[turn]);
  }
  std::ranges::sort(queue);
  std::vector<int> kept;
  for (const int position : queue | std::views::elements<2>) {
    if (quotas[part.labels[position]]-- > 0) kept.push_back(position);
  }
  std::ranges::sort(kept);
  return subset(part, kept);
}

LabelledRows subset(const LabelledRows& part, std::span<const int> positions) {
  return {
      .rows = pick(part.rows, positions), .labels = pick(part.labels, positions), .classes = part.classes};
}

LabelledRows inside_fold(const LabelledRows& part, const Folds& folds, int fold) {
  return subset(part, indexes_where(length(part.rows), [&](int i) { return folds.of_row[i] == fold; }));
}

LabelledRows outside_fold(const LabelledRows& part, const Folds& folds, int fold) {
  return subset(part, indexes_where(length(part.rows), [&](int i) { return folds.of_row[i] != fold; }));
}

}  // namespace kernel_smote
