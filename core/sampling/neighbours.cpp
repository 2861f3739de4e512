#include "sampling/neighbours.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <nanoflann.hpp>
#include <ranges>
#include <utility>

#include "heartbeat.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

constexpr int kLeafSize = 32;

// The nearest candidates seen so far. nanoflann's own result set breaks ties by the order of its visits.
class Nearest {
 public:
  using DistanceType = float;

  Nearest(std::span<const int> candidates, int count) : candidates_(candidates), found_(count) {}

  void start(int query) {
    query_ = query;
    reach_ = std::numeric_limits<float>::infinity();
    std::ranges::fill(found_, std::pair(reach_, std::numeric_limits<int>::max()));
  }

  void append_to(std::vector<int>& neighbours) const {
    for (const int row : found_ | std::views::values) neighbours.push_back(row);
  }

  // NOLINTBEGIN(readability-identifier-naming): nanoflann's names
  bool addPoint(float distance, unsigned position) {
    const std::pair entry(distance, candidates_[position]);
    if (entry.second == query_ || entry >= found_.back()) return true;
    int place = length(found_) - 1;
    for (; place > 0 && entry < found_[place - 1]; --place) found_[place] = found_[place - 1];
    found_[place] = entry;
    // A little past the last, since the tree's bounds are rounded and ties must still be offered.
    reach_ = found_.back().first * 1.0001F + std::numeric_limits<float>::min();
    return true;
  }
  [[nodiscard]] float worstDist() const { return reach_; }
  // NOLINTEND(readability-identifier-naming)
  static bool full() { return true; }
  static void sort() {}

 private:
  std::span<const int> candidates_;
  std::vector<std::pair<float, int>> found_;
  int query_ = -1;
  float reach_ = 0;
};

// Candidate points as nanoflann's data source. Rows are padded with zeros to whole SIMD vectors.
struct Cloud {
  Points points;

  [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.rows(); }
  [[nodiscard]] float kdtree_get_pt(unsigned index, std::size_t axis) const {
    return points(static_cast<Eigen::Index>(index), static_cast<Eigen::Index>(axis));
  }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

class SquaredDistance {
 public:
  using ElementType = float;
  using DistanceType = float;

  explicit SquaredDistance(const Cloud& cloud) : points_(&cloud.points) {}

  // NOLINTNEXTLINE(readability-identifier-naming): nanoflann's name
  float evalMetric(const float* query, unsigned index, std::size_t /*axes*/) const {
    const float* point = points_->row(static_cast<Eigen::Index>(index)).data();
    simd::Floats sum(0);
    for (int axis = 0; axis < points_->cols(); axis += simd::kLanes) {
      const simd::Floats difference = simd::load(query + axis) - simd::load(point + axis);
      sum += difference * difference;
    }
    return xsimd::reduce_add(sum);
  }
  static float accum_dist(float a, float b, std::size_t /*axis*/) { return (a - b) * (a - b); }

 private:
  const Points* points_;
};

Points padded_rows(const Points& points, std::span<const int> rows) {
  Points padded = Points::Zero(length(rows), (points.cols() / simd::kLanes + 1) * simd::kLanes);
  for (int i = 0; i < length(rows); ++i) padded.row(i).head(points.cols()) = points.row(rows[i]);
  return padded;
}

}  // namespace

NeighbourSearch euclidean_neighbours(const Points& points) {
  return [&points](std::span<const int> queries, std::span<const int> candidates, int count) {
    const Cloud cloud{padded_rows(points, candidates)};
    const Points sought = padded_rows(points, queries);
    // The tree splits on the first few axes only. Its bounds stay true, and building stays cheap on wide
    // tables.
    const int axes = static_cast<int>(std::min<Eigen::Index>(cloud.points.cols(), 16));
    const nanoflann::KDTreeSingleIndexAdaptor<SquaredDistance, Cloud> tree(axes, cloud, {kLeafSize});
    Nearest nearest(candidates, count);
    std::vector<int> neighbours;
    for (int i = 0; i < length(queries); ++i) {
      nearest.start(queries[i]);
      Heartbeat::count(static_cast<double>(cloud.points.size()));
      tree.findNeighbors(nearest, sought.row(i).data());
      nearest.append_to(neighbours);
    }
    return neighbours;
  };
}

NeighbourSearch kernel_neighbours(GramMatrix& gram) {
  return [&gram](std::span<const int> queries, std::span<const int> candidates, int count) {
    const std::span diagonal = gram.diagonal();
    Nearest nearest(candidates, count);
    std::vector<int> neighbours;
    for (const int query : queries) {
      const float* row = gram.full_row(query);
      nearest.start(query);
      for (int i = 0; i < length(candidates); ++i) {
        // The squared distance less a constant, so that tiny kernel values are not lost beside the diagonal.
        nearest.addPoint((diagonal[candidates[i]] - diagonal[query]) - 2 * row[candidates[i]], i);
      }
      nearest.append_to(neighbours);
    }
    return neighbours;
  };
}

}  // namespace kernel_smote
