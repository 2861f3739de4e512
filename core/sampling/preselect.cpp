#include "sampling/preselect.hpp"

#include <algorithm>

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "sampling/nearby.hpp"

namespace kernel_smote {
namespace {

constexpr int kProbes = 256;
constexpr int kProbedAtOnce = 256;
// Of the squared lengths: more than distances from dot products can be out by.
constexpr float kProbeRounding = 1e-4F;

// Takes out of `own` the rows that have over `neighbours` of a few of their class nearer than any of
// `others`. Matrix products find those far sooner than a search would, and most rows are such.
void drop_deep_rows(const Points& points, std::vector<int>& own, std::span<const int> others,
                    int neighbours) {
  std::vector<int> probed(others.begin(), others.end());
  const int probes = std::min(kProbes, length(own));
  for (long long k = 0; k < probes; ++k) probed.push_back(own[k * length(own) / probes]);
  const Points against = pick_points(points, probed);
  const Eigen::VectorXf lengths = against.rowwise().squaredNorm();
  std::vector<int> left;
  for (int first = 0; first < length(own); first += kProbedAtOnce) {
    const std::span some = std::span(own).subspan(first, std::min(kProbedAtOnce, length(own) - first));
    const Points sought = pick_points(points, some);
    // Without each sought row's own squared length, which changes no order.
    Eigen::MatrixXf distances = -2 * against * sought.transpose();
    distances.colwise() += lengths;
    Heartbeat::count(static_cast<double>(distances.size() * points.cols()));
    for (int k = 0; k < length(some); ++k) {
      const float nearest_other = distances.col(k).head(others.size()).minCoeff();
      const float rounding = kProbeRounding * (std::abs(nearest_other) + 4 * sought.row(k).squaredNorm());
      if ((distances.col(k).tail(probes).array() < nearest_other - rounding).count() <= neighbours)
        left.push_back(some[k]);
    }
  }
  own = std::move(left);
}

}  // namespace

std::vector<int> border_rows(const Points& points, std::span<const int> labels, int rare, int neighbours,
                             bool approximate) {
  const int rows = length(labels);
  const NeighbourSearch nearest = approximate ? nearby_neighbours(points) : euclidean_neighbours(points);
  const auto rows_where = [&](int label, bool is) {
    return indexes_where(rows, [&](int row) { return (labels[row] == label) == is; });
  };
  const std::vector rare_rows = rows_where(rare, true);
  const std::vector other_rows = rows_where(rare, false);
  if (length(other_rows) <= neighbours) return all_indexes(rows);

  std::vector<char> kept(rows);
  for (const int row : rare_rows) kept[row] = 1;
  for (const int row : nearest(rare_rows, other_rows, neighbours)) kept[row] = 1;
  for (int label = 0; label <= std::ranges::max(labels); ++label) {
    const std::vector own = rows_where(label, true);
    std::vector open = own;
    std::erase_if(open, [&](int row) { return kept[row] != 0; });
    if (!approximate && !open.empty()) drop_deep_rows(points, open, rows_where(label, false), neighbours);
    const std::vector found = open.empty() ? open : nearest(open, all_indexes(rows), neighbours);
    for (int i = 0; i < length(found); ++i) {
      if (labels[found[i]] != label) kept[open[i / neighbours]] = 1;
    }
    if (std::ranges::any_of(own, [&](int row) { return kept[row] != 0; })) continue;
    for (const int row : own) kept[row] = 1;
  }
  return indexes_where(rows, [&](int row) { return kept[row] != 0; });
}

}  // namespace kernel_smote
