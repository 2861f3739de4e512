#include "validate/rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "dense/ordering.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Small classes choose first, and `share` says how many of the rows that are left each may take.
template <class Share>
std::vector<int> quotas_by(std::span<const int> class_rows, int most, const Share& share) {
  std::vector quotas(class_rows.begin(), class_rows.end());
  std::vector smallest_first = all_indexes(length(quotas));
  sort_by(smallest_first, [&](int label) { return quotas[label]; });
  int rows_left = std::reduce(quotas.begin(), quotas.end());
  for (int classes_left = length(quotas); const int label : smallest_first) {
    const double of_rest = static_cast<double>(class_rows[label]) / std::max(1, rows_left);
    quotas[label] = std::min({quotas[label], most / classes_left--, share(most * of_rest)});
    most -= quotas[label];
    rows_left -= class_rows[label];
  }
  return quotas;
}

}  // namespace

LabelledRows all_rows(const Dataset& dataset) {
  return {.rows = all_indexes(length(dataset.labels)), .labels = dataset.labels, .classes = dataset.classes};
}

LabelledRows subset(const LabelledRows& part, std::span<const int> positions) {
  return {
      .rows = pick(part.rows, positions), .labels = pick(part.labels, positions), .classes = part.classes};
}

std::vector<std::vector<int>> units_of(const LabelledRows& part, std::span<const int> groups) {
  std::vector<std::vector<int>> units;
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

std::vector<int> even_quotas(std::span<const int> class_rows, int most) {
  return quotas_by(class_rows, most, [&](double /*proportional*/) { return most; });
}

std::vector<int> proportional_quotas(std::span<const int> class_rows, int most, int least) {
  return quotas_by(class_rows, most, [&](double proportional) {
    return std::max(least, static_cast<int>(std::lround(proportional)));
  });
}

std::vector<int> draw_rows(const LabelledRows& part, std::span<const int> groups,
                           const std::vector<int>& quotas, Random random) {
  if (quotas == tally(part.labels, part.classes)) return all_indexes(length(part.rows));
  // A row from every group comes before a second from any, so that the inner folds have groups to split.
  std::vector<double> turns(part.rows.size());
  if (groups.empty()) {
    for (double& turn : turns) turn = random.uniform();
  } else {
    for (std::vector<int>& unit : units_of(part, groups)) {
      random.shuffle(unit);
      for (int turn = 0; turn < length(unit); ++turn) turns[unit[turn]] = turn + random.uniform();
    }
  }
  std::vector<char> kept(turns.size());
  for (int label = 0; label < part.classes; ++label) {
    const std::vector own = indexes_where(length(turns), [&](int i) { return part.labels[i] == label; });
    for (int k = 0; const char is_kept : among_lowest(pick(turns, own), quotas[label]))
      kept[own[k++]] = is_kept;
  }
  return indexes_where(length(kept), [&](int i) { return kept[i] != 0; });
}

}  // namespace kernel_smote
