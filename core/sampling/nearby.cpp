#include "sampling/nearby.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostCandidates = 3000;
constexpr int kRowsForDirection = 256;
constexpr int kPowerSteps = 6;

// About the first principal axis of an even sample of the rows.
Eigen::RowVectorXf longest_stretch(const Points& points, std::span<const int> rows) {
  Points sample(kRowsForDirection, points.cols());
  for (int i = 0; i < kRowsForDirection; ++i)
    sample.row(i) = points.row(rows[i * (rows.size() / kRowsForDirection)]);
  sample.rowwise() -= Eigen::RowVectorXf(sample.colwise().mean());
  Eigen::RowVectorXf direction = sample.row(0);
  for (int step = 0; step < kPowerSteps; ++step) {
    Eigen::RowVectorXf next = Eigen::RowVectorXf::Zero(points.cols());
    for (const auto& row : sample.rowwise()) next += row.dot(direction) * row;
    direction = next.stableNormalized();
  }
  return direction;
}

struct Region {
  // Places among all the queries.
  std::vector<int> places;
  std::vector<int> candidates;
};

std::array<Region, 2> halves_of(const Points& points, std::span<const int> queries, const Region& region) {
  const Eigen::RowVectorXf direction = longest_stretch(points, region.candidates);
  // The index parts rows that lie level.
  const auto along = [&](int row) { return std::pair(points.row(row).dot(direction), row); };
  std::vector<std::pair<float, int>> all;
  all.reserve(region.candidates.size());
  for (const int row : region.candidates) all.push_back(along(row));
  Heartbeat::count(static_cast<double>(all.size()) * static_cast<double>(points.cols()));
  std::vector ordered = all;
  const auto middle = ordered.begin() + length(ordered) / 2;
  std::ranges::nth_element(ordered, middle);
  std::array<Region, 2> halves;
  for (const auto& place : all) halves[place < *middle ? 0 : 1].candidates.push_back(place.second);
  for (const int place : region.places)
    halves[along(queries[place]) < *middle ? 0 : 1].places.push_back(place);
  return halves;
}

}  // namespace

NeighbourSearch nearby_neighbours(const Points& points) {
  return [&points](std::span<const int> queries, std::span<const int> candidates, int count) {
    const NeighbourSearch exact = euclidean_neighbours(points);
    const std::vector all_queries(queries.begin(), queries.end());
    std::vector<int> neighbours(queries.size() * count);
    std::vector<Region> regions{
        {.places = all_indexes(length(queries)), .candidates = {candidates.begin(), candidates.end()}}};
    while (!regions.empty()) {
      const Region region = std::move(regions.back());
      regions.pop_back();
      if (region.places.empty()) continue;
      if (length(region.candidates) > std::max(kMostCandidates, 4 * count)) {
        for (Region& half : halves_of(points, queries, region)) regions.push_back(std::move(half));
        continue;
      }
      const std::vector found = exact(pick(all_queries, region.places), region.candidates, count);
      for (int i = 0; const int place : region.places)
        std::copy_n(&found[count * i++], count, &neighbours[count * place]);
    }
    return neighbours;
  };
}

}  // namespace kernel_smote
