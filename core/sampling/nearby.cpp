#include "sampling/nearby.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostCandidates = 3000;
constexpr int kRowsForDirection = 256;
constexpr int kPowerSteps = 6;

// About the first principal axis of an even sample of the rows.
Eigen::RowVectorXf longest_stretch(const Points& points, std::span<const int> rows) {
  const auto sampled = [&](int i) { return points.row(rows[i * (rows.size() / kRowsForDirection)]); };
  Eigen::RowVectorXf centre = Eigen::RowVectorXf::Zero(points.cols());
  for (int i = 0; i < kRowsForDirection; ++i) centre += sampled(i) / kRowsForDirection;
  Eigen::RowVectorXf direction = sampled(0) - centre;
  for (int step = 0; step < kPowerSteps; ++step) {
    Eigen::RowVectorXf next = Eigen::RowVectorXf::Zero(points.cols());
    for (int i = 0; i < kRowsForDirection; ++i) {
      const Eigen::RowVectorXf offset = sampled(i) - centre;
      next += offset.dot(direction) * offset;
    }
    direction = next / std::max(next.lpNorm<Eigen::Infinity>(), std::numeric_limits<float>::min());
  }
  return direction;
}

std::array<Region, 2> halves_of(const Points& points, std::span<const int> queries, const Region& region) {
  const Eigen::RowVectorXf direction = longest_stretch(points, region.candidates);
  const auto along = [&](int row) -> double { return points.row(row).dot(direction); };
  std::vector<double> keys(region.candidates.size());
  std::ranges::transform(region.candidates, keys.begin(), along);
  Heartbeat::count(static_cast<double>(keys.size()) * static_cast<double>(points.cols()));
  const std::vector lower = among_lowest(keys, length(keys) / 2);
  std::array<Region, 2> halves;
  // The index parts rows that lie level.
  std::pair<double, int> middle(INFINITY, 0);
  for (int i = 0; i < length(keys); ++i) {
    halves[lower[i] != 0 ? 0 : 1].candidates.push_back(region.candidates[i]);
    if (lower[i] == 0) middle = std::min(middle, {keys[i], region.candidates[i]});
  }
  for (const int place : region.places)
    halves[std::pair(along(queries[place]), queries[place]) < middle ? 0 : 1].places.push_back(place);
  return halves;
}

}  // namespace

std::vector<Region> regions_of(const Points& points, std::span<const int> queries,
                               std::span<const int> candidates, int least) {
  std::vector<Region> small;
  std::vector<Region> open{
      {.places = all_indexes(length(queries)), .candidates = {candidates.begin(), candidates.end()}}};
  while (!open.empty()) {
    Region region = std::move(open.back());
    open.pop_back();
    if (region.places.empty()) continue;
    if (length(region.candidates) > std::max(kMostCandidates, 4 * least)) {
      for (Region& half : halves_of(points, queries, region)) open.push_back(std::move(half));
    } else {
      small.push_back(std::move(region));
    }
  }
  return small;
}

NeighbourSearch nearby_neighbours(const Points& points) {
  return [&points](std::span<const int> queries, std::span<const int> candidates, int count) {
    const NeighbourSearch exact = euclidean_neighbours(points);
    const std::vector all_queries(queries.begin(), queries.end());
    std::vector<int> neighbours(queries.size() * count);
    for (const Region& region : regions_of(points, queries, candidates, count)) {
      const std::vector found = exact(pick(all_queries, region.places), region.candidates, count);
      for (int i = 0; const int place : region.places)
        std::copy_n(&found[count * i++], count, &neighbours[count * place]);
    }
    return neighbours;
  };
}

}  // namespace kernel_smote
