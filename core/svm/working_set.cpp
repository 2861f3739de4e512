#include "svm/working_set.hpp"

#include <algorithm>
#include <functional>

#include "tune.hpp"

namespace kernel_smote {

WorkingSet choose_working_set(const Variables& variables, const Extremes& extremes) {
  const double half_gap = extremes.gap() / 2;
  WorkingSet working;
  std::vector<std::pair<double, int>> risers;
  std::vector<std::pair<double, int>> fallers;
  for (int i = 0; i < variables.size(); ++i) {
    const double excess = variables.gradient[i] - extremes.middle();
    const double violation = variables.violation(i, excess);
    if (variables.is_free(i)) {
      ++working.free;
      working.rows.push_back(i);
    } else if (violation >= -half_gap * tune("KEEP", 1.0) - tune("KEEP0", 0.0)) {
      (variables.can_rise(i) ? risers : fallers).emplace_back(-violation, i);
    }
  }
  const int most_free = int(tune("MOSTFREE", 2048));
  if (working.free > most_free) {
    std::ranges::nth_element(working.rows, working.rows.begin() + most_free / 2, {},
                             [&](int i) { return std::pair(variables.gradient[i], i); });
    std::ranges::nth_element(working.rows.begin() + most_free / 2, working.rows.end() - most_free / 2,
                             working.rows.end(), {},
                             [&](int i) { return std::pair(variables.gradient[i], i); });
    working.rows.erase(working.rows.begin() + most_free / 2, working.rows.end() - most_free / 2);
  }
  const int most = int(tune("SIDE0", 128) + tune("SIDE1", 0.5) * length(working.rows));
  for (auto* side : {&risers, &fallers}) {
    if (length(*side) > most) {
      std::ranges::nth_element(*side, side->begin() + most);
      side->resize(most);
    }
    for (const auto& [priority, row] : *side) working.rows.push_back(row);
  }
  std::vector<char> chosen(variables.size());
  for (const int row : working.rows) chosen[row] = 1;
  working.rows = indexes_where(variables.size(), [&](int i) { return chosen[i] != 0; });
  return working;
}

}  // namespace kernel_smote
