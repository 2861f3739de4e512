#include "solve/trees/bins.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "data/encoding.hpp"
#include "dense/ordering.hpp"
#include "heartbeat.hpp"

namespace kernel_smote {
namespace {

// Enough to place the edges, so that no more need be sorted.
constexpr int kMostSortedCells = 100'000;
// Just past the middle between two values. New values often lie on the middle, where rounding would decide.
constexpr double kEdgePlace = 0.501;

std::vector<double> sorted_sample(std::span<const double> column, std::span<const int> rows) {
  std::vector<double> values;
  for (const int row : rows) {
    if (!std::isnan(column[row])) values.push_back(column[row]);
  }
  if (length(values) > kMostSortedCells) {
    // Steps of the golden ratio fall in with no period that the rows may have.
    std::vector<double> sample(kMostSortedCells);
    for (int i = 0; i < kMostSortedCells; ++i) {
      sample[i] = values[static_cast<int>(std::fmod(i * std::numbers::phi, 1) * length(values))];
    }
    values = std::move(sample);
  }
  sort_numbers(values);
  return values;
}

// The shares of the rows below each edge. They crowd at both ends, where a rare class tends to lie.
std::vector<double> edge_shares(int bins) {
  std::vector<double> shares;
  for (int bin = 1; bin < bins; ++bin) shares.push_back((1 - std::cos(std::numbers::pi * bin / bins)) / 2);
  return shares;
}

std::vector<double> edges_of(const std::vector<double>& sorted, std::span<const double> shares) {
  // A value that fills many bins counts as one, and leaves the others to the rest.
  const double most_weight = std::max(1.0, static_cast<double>(length(sorted)) / (length(shares) + 1));
  std::vector<double> distinct;
  std::vector<double> weight_up_to;
  double weight = 0;
  for (int first = 0, end = 0; first < length(sorted); first = end) {
    while (end < length(sorted) && sorted[end] == sorted[first]) ++end;
    distinct.push_back(sorted[first]);
    weight_up_to.push_back(weight += std::min<double>(end - first, most_weight));
  }
  const bool room_for_all = length(distinct) <= length(shares) + 1;
  std::vector<double> edges;
  for (int i = 0, passed = 0; i + 1 < length(distinct); ++i) {
    const int before = passed;
    const double share = (weight_up_to[i] + weight_up_to[i + 1]) / 2 / weight;
    while (passed < length(shares) && shares[passed] <= share) ++passed;
    if (!room_for_all && passed == before) continue;
    const double edge = std::lerp(distinct[i], distinct[i + 1], kEdgePlace);
    edges.push_back(edge < distinct[i + 1] ? edge : distinct[i]);
  }
  edges.push_back(std::numeric_limits<double>::max());
  return edges;
}

// std::lower_bound, without its unpredictable branch.
int bin_among(std::span<const double> edges, double value) {
  int first = 0;
  for (int count = length(edges); count > 1; count -= count / 2) {
    first += count / 2 * static_cast<int>(edges[first + count / 2 - 1] < value);
  }
  return first;
}

template <class BinOf>
void fill_cells(BinnedColumn& binned, std::span<const double> column, std::span<const int> rows,
                const BinOf& bin_of) {
  const int missing = binned.missing_bin();
  binned.cells.resize(rows.size());
  std::ranges::transform(rows, binned.cells.begin(), [&](int row) {
    return static_cast<std::uint8_t>(std::isnan(column[row]) ? missing : bin_of(column[row]));
  });
}

}  // namespace

std::vector<BinnedColumn> binned_columns(const Features& features, std::span<const int> rows,
                                         int number_bins) {
  const std::vector shares = edge_shares(std::min(number_bins, kMostBins - 1));
  std::vector<BinnedColumn> columns;
  for (int index = 0; index < length(features.levels); ++index) {
    const std::span column = features.column(index);
    BinnedColumn binned{.column = index};
    if (features.levels[index] == 0) {
      binned.edges = edges_of(sorted_sample(column, rows), shares);
      fill_cells(binned, column, rows, [&](double cell) { return bin_among(binned.edges, cell); });
    } else {
      binned.levels = common_levels(column, features.levels[index], rows, kMostBins - 2);
      // By level + 1, since −1 is an unknown one.
      std::vector<int> bins(features.levels[index] + 1, length(binned.levels));
      for (int bin = 0; const int level : binned.levels) bins[level + 1] = bin++;
      fill_cells(binned, column, rows, [&](double cell) { return bins[static_cast<int>(cell) + 1]; });
    }
    Heartbeat::count(50.0 * length(rows));
    if (std::ranges::adjacent_find(binned.cells, std::not_equal_to()) != binned.cells.end()) {
      columns.push_back(std::move(binned));
    }
  }
  return columns;
}

}  // namespace kernel_smote
