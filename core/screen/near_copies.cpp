#include "screen/near_copies.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <functional>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "random.hpp"
#include "screen/evidence.hpp"

// Rows are cut at the medians of random columns into blocks of bounded size, and compared within each block.
// Near copies seldom part at a cut, and hardly ever in every one of several rounds.

namespace kernel_smote {
namespace {

constexpr int kBlockRows = 400;
constexpr int kRounds = 3;
// A first look at this many rows of a class settles whether the rest need one.
constexpr int kProbedRows = 500;
constexpr double kLeastShare = 1.0 / 3;
constexpr int kLeastRows = 8;
// The next row must be this many times as far as the farthest copy.
constexpr double kLeastGap = 4;
// The neighbours beyond a gap, whose distances show how many dimensions the rows fill there.
constexpr int kRowsBeyond = 6;

// At most 32 of the columns that are fine enough for "near" to mean something.
std::vector<int> fine_columns(const Features& features, std::span<const int> rows) {
  const std::vector sample = spaced_sample(rows, 200);
  std::vector<int> fine;
  for (const int column : spaced_sample(all_indexes(length(features.levels)), 500)) {
    if (features.levels[column] != 0) continue;
    const Codes codes = number_values(values_at(features.column(column), sample));
    if (codes.kinds >= 15 && 2 * std::ranges::max(tally(codes.of_item, codes.kinds)) < length(sample)) {
      fine.push_back(column);
    }
  }
  return spaced_sample(fine, 32);
}

struct Block {
  int rows = 0;
  // Column after column, on a scale that wild values cannot stretch.
  std::vector<float> values;
  // The squared distance that rounding alone can hide.
  float blur = 1e-12F;
};

Block scaled_block(const Features& features, std::span<const int> columns, std::span<const int> rows) {
  Block block{.rows = length(rows), .values = {}};
  for (const int column : columns) {
    const std::vector values = values_at(features.column(column), rows);
    std::vector sorted = sorted_present(values);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    if (sorted.size() < 2) continue;
    const double centre = sorted[sorted.size() / 2];
    const double spread = sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4];
    double step = spread;
    for (int at = 1; at < length(sorted); ++at) step = std::min(step, sorted[at] - sorted[at - 1]);
    block.blur += static_cast<float>(step * step / (spread * spread) / 6);
    for (const double value : values) {
      const double scaled = std::asinh((value - centre) / spread);
      block.values.push_back(std::isfinite(scaled) ? static_cast<float>(scaled) : 0);
    }
  }
  return block;
}

// The squared distance to every other row. Among four columns or more, the one that differs most is forgiven.
std::vector<double> distances_from(const Block& block, int row) {
  const int columns = length(block.values) / block.rows;
  Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(block.rows);
  Eigen::ArrayXf largest = sums;
  for (int column = 0; column < columns; ++column) {
    const auto values = Eigen::ArrayXf::Map(&block.values[column * block.rows], block.rows);
    const auto squares = (values - values[row]).square();
    sums += largest.min(squares);
    largest = largest.max(squares);
  }
  Heartbeat::count(length(block.values));
  std::vector<double> distances(block.rows);
  for (int other = 0; other < block.rows; ++other)
    distances[other] = block.blur + sums[other] + (columns < 4 ? largest[other] : 0);
  distances[row] = INFINITY;
  return distances;
}

// The row's neighbours inside the last gap that chance does not explain. In d dimensions, the k nearest rows
// all lie within 1/r of the next one's distance with probability r^(−dk).
std::vector<int> copies_of(const Block& block, int row) {
  // A class that falls into a few large clumps has structure, not copies.
  const int most = std::min(block.rows / 8, block.rows - kRowsBeyond - 2);
  if (most < 1) return {};
  const std::vector distances = distances_from(block, row);
  std::vector nearest = distances;
  number_at_rank(nearest, most + kRowsBeyond);
  sort_numbers(std::span(nearest).first(most + kRowsBeyond));
  for (int inside = most; inside >= 1; --inside) {
    const double squared_gap = nearest[inside] / nearest[inside - 1];
    if (squared_gap < kLeastGap * kLeastGap) continue;
    const double growth = std::log(nearest[inside + kRowsBeyond] / nearest[inside]);
    const double dimensions = 2 * std::log(kRowsBeyond + 1.0) / std::max(growth, 1e-9);
    if (dimensions * std::log(squared_gap) / 2 < needed_evidence(1) / 2) continue;
    return indexes_where(block.rows, [&](int other) { return distances[other] < nearest[inside]; });
  }
  return {};
}

// Visits the blocks until `visit` returns false.
bool for_each_block(const Features& features, std::span<const int> columns, std::span<int> rows,
                    Random& random, const std::function<bool(std::span<const int>)>& visit) {
  if (length(rows) <= kBlockRows) return visit(rows);
  const std::span values = features.column(columns[random.below(length(columns))]);
  std::vector keys = values_at(values, rows);
  std::ranges::replace_if(keys, [](double key) { return std::isnan(key); }, INFINITY);
  const int half = length(rows) / 2;
  const std::vector lower = among_lowest(keys, half);
  const std::vector before(rows.begin(), rows.end());
  for (int at = 0, low = 0, high = half; at < length(before); ++at)
    rows[lower[at] != 0 ? low++ : high++] = before[at];
  const int first = random.below(2);
  const std::array halves{rows.first(half), rows.subspan(half)};
  return for_each_block(features, columns, halves[first], random, visit) &&
         for_each_block(features, columns, halves[1 - first], random, visit);
}

void join_within_class(const Features& features, std::span<const int> columns, std::vector<int> rows,
                       Unions& unions) {
  Random random(0);
  int seen = 0;
  int copied = 0;
  for_each_block(features, columns, rows, random, [&](std::span<const int> part) {
    const Block block = scaled_block(features, columns, part);
    for (const int row : spaced_sample(all_indexes(block.rows), kProbedRows / 4)) {
      ++seen;
      copied += static_cast<int>(!copies_of(block, row).empty());
    }
    return seen < kProbedRows;
  });
  if (copied < kLeastRows || copied < kLeastShare * seen) return;
  for (int round = 0; round < (length(rows) > kBlockRows ? kRounds : 1); ++round) {
    for_each_block(features, columns, rows, random, [&](std::span<const int> part) {
      const Block block = scaled_block(features, columns, part);
      for (int row = 0; row < block.rows; ++row) {
        for (const int copy : copies_of(block, row)) unions.join(part[row], part[copy]);
      }
      return true;
    });
  }
}

}  // namespace

void join_near_copies(const Dataset& dataset, std::span<const int> rows, Unions& unions) {
  const std::vector columns = fine_columns(dataset.features, rows);
  if (columns.size() < 3) return;
  std::vector<std::vector<int>> by_class(dataset.classes);
  for (const int row : rows) by_class[dataset.labels[row]].push_back(row);
  for (std::vector<int>& own : by_class) {
    if (length(own) >= kLeastRows) join_within_class(dataset.features, columns, std::move(own), unions);
  }
}

}  // namespace kernel_smote
