#include "study/overlap.hpp"

#include <algorithm>
#include <array>

#include "indexes.hpp"
#include "sampling/neighbours.hpp"

namespace kernel_smote {

double class_overlap(const Features& features, std::span<const int> labels) {
  constexpr int kVoters = 7;
  const std::vector rows = all_indexes(features.rows);
  const std::vector sizes = tally(labels, 2);
  if (std::ranges::min(sizes) < 2 || features.rows <= kVoters) return 1;
  const Points points = encoded_points(fit_encoding(features, rows, Scaling::kRobust), features, rows);
  const std::vector neighbours = euclidean_neighbours(points)(rows, rows, kVoters);
  Points centres = Points::Zero(2, points.cols());
  for (const int row : rows)
    centres.row(labels[row]) += points.row(row) / static_cast<float>(sizes[labels[row]]);

  double by_centre = 0;
  double by_vote = 0;
  for (const int row : rows) {
    const int own = labels[row];
    const auto distance_to = [&](int label) { return (points.row(row) - centres.row(label)).norm(); };
    // Its distance from the centre of the other rows of its class.
    if (distance_to(own) * sizes[own] / (sizes[own] - 1.0) >= distance_to(1 - own))
      by_centre += 1.0 / sizes[own];
    std::array<double, 2> votes{};
    for (const int other : std::span(neighbours).subspan(row * kVoters, kVoters))
      votes[labels[other]] += 1.0 / sizes[labels[other]];
    if (votes[own] <= votes[1 - own]) by_vote += 1.0 / sizes[own];
  }
  return std::min({by_centre, by_vote, 1.0});
}

}  // namespace kernel_smote
