#include "screen/drift.hpp"

#include <algorithm>
#include <array>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/evidence.hpp"

namespace kernel_smote {
namespace {

constexpr int kPeriods = 5;
constexpr int kWatchedColumns = 64;
constexpr int kWatchedRows = 1000;
// A long table shows even the slightest change, so it must also be one that matters.
constexpr double kLeastOddsRatio = 2;
constexpr double kLeastAucChange = 0.3;

// A period's rows outside the rarest class, and in it.
using Period = std::array<std::vector<int>, 2>;

// For a sum of squares that would follow χ² with so many degrees of freedom.
double chi_square_evidence(double squares, int freedom) {
  return squares > freedom ? (squares - freedom - freedom * std::log(squares / freedom)) / 2 : 0;
}

// Rows of one time are in one period, so there may be fewer.
std::vector<Period> periods_of(std::span<const double> times, std::span<const int> rows,
                               std::span<const int> labels, int label) {
  const std::vector sorted = sorted_present(values_at(times, spaced_sample(rows, 10 * kWatchedRows)));
  std::vector<double> starts;
  for (int period = 1; period < kPeriods; ++period)
    starts.push_back(sorted[sorted.size() * period / kPeriods]);
  std::vector<Period> periods(kPeriods);
  for (const int row : rows) {
    periods[std::ranges::upper_bound(starts, times[row]) - starts.begin()][labels[row] == label ? 1 : 0]
        .push_back(row);
  }
  std::erase_if(periods, [](const Period& period) { return period[0].empty() && period[1].empty(); });
  return periods;
}

double share_of(const Period& period) {
  return static_cast<double>(length(period[1])) / (length(period[0]) + length(period[1]));
}

// In a file sorted by class, or by a finer label, the class changes from row to row far less often than its
// shares would have it.
bool looks_sorted(std::span<const Period> periods, std::span<const int> rows, std::span<const int> labels,
                  int label) {
  double expected = 0;
  for (const Period& period : periods) {
    if (period[0].empty() || period[1].empty()) return true;
    expected += 2 * share_of(period) * length(period[0]);
  }
  int changes = 0;
  for (int at = 1; at < length(rows); ++at) {
    changes += static_cast<int>((labels[rows[at]] == label) != (labels[rows[at - 1]] == label));
  }
  return changes < expected / 2;
}

// The chance that a row of the class has a higher value than another row, and the inverse of its variance.
std::pair<double, double> auc_within(std::span<const double> values, const Period& period) {
  const std::vector common = sorted_present(values_at(values, spaced_sample(period[0], kWatchedRows)));
  const std::vector rare = sorted_present(values_at(values, spaced_sample(period[1], kWatchedRows)));
  if (common.size() < 5 || rare.size() < 5) return {0.5, 0};
  double below = 0;
  for (const double value : rare) below += mid_rank(common, value);
  const double pairs = 1.0 * length(common) * length(rare);
  return {below / pairs, 12 * pairs / (length(common) + length(rare) + 1)};
}

// The column whose AUC differs most between the periods, by Cochran's Q, or −1.
int changing_column(const Features& features, std::span<const Period> periods) {
  const std::vector columns = spaced_sample(all_indexes(length(features.levels)), kWatchedColumns);
  int found = -1;
  double most = needed_evidence(length(columns));
  for (const int column : columns) {
    if (features.levels[column] > 2) continue;
    std::vector<double> aucs;
    double weights = 0;
    double sum = 0;
    double squares = 0;
    for (const Period& period : periods) {
      const auto [auc, weight] = auc_within(features.column(column), period);
      if (weight > 0) aucs.push_back(auc);
      weights += weight;
      sum += weight * auc;
      squares += weight * auc * auc;
    }
    if (aucs.size() < 2 || std::ranges::max(aucs) - std::ranges::min(aucs) < kLeastAucChange) continue;
    const double evidence = chi_square_evidence(squares - sum * sum / weights, length(aucs) - 1);
    if (evidence <= most) continue;
    most = evidence;
    found = column;
  }
  return found;
}

Drift drift_over(const Dataset& dataset, std::span<const Period> periods, int label) {
  Drift drift{.label = label, .lowest_share = 1};
  if (periods.size() < 2) return drift;
  double rare = 0;
  double rows = 0;
  for (const Period& period : periods) {
    rare += length(period[1]);
    rows += length(period[0]) + length(period[1]);
    drift.lowest_share = std::min(drift.lowest_share, share_of(period));
    drift.highest_share = std::max(drift.highest_share, share_of(period));
  }
  double deviance = 0;
  for (const Period& period : periods) {
    deviance += 2.0 * (length(period[0]) + length(period[1])) * divergence(share_of(period), rare / rows);
  }
  drift.found = chi_square_evidence(deviance, length(periods) - 1) >= needed_evidence(1) &&
                drift.highest_share * (1 - drift.lowest_share) >=
                    kLeastOddsRatio * drift.lowest_share * (1 - drift.highest_share);
  if (drift.found) return drift;
  drift.column = changing_column(dataset.features, periods);
  drift.found = drift.column >= 0;
  return drift;
}

}  // namespace

std::vector<Drift> find_drifts(const Dataset& dataset, std::span<const int> groups,
                               std::span<const double> orders) {
  const int count = dataset.features.rows;
  // A group's rows say the same thing, so its first speaks for it.
  const std::vector<std::uint64_t> keys(groups.begin(), groups.end());
  const std::vector rows = groups.empty() ? all_indexes(count) : first_items(number_keys(keys));
  const std::vector totals = tally(dataset.labels, dataset.classes);
  const auto label =
      static_cast<int>(totals.rend() - std::ranges::min_element(totals.rbegin(), totals.rend())) - 1;

  std::vector<Drift> drifts;
  for (std::size_t start = 0; start < orders.size(); start += count) {
    drifts.push_back(
        drift_over(dataset, periods_of(orders.subspan(start, count), rows, dataset.labels, label), label));
  }
  const std::vector places = all_indexes(count);
  const std::vector periods =
      periods_of(std::vector<double>(places.begin(), places.end()), rows, dataset.labels, label);
  drifts.push_back(looks_sorted(periods, rows, dataset.labels, label) ? Drift{}
                                                                      : drift_over(dataset, periods, label));
  return drifts;
}

}  // namespace kernel_smote
