#include "sampling/neighbours.hpp"

#include <algorithm>
#include <cmath>
#include <nanoflann.hpp>

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "sampling/nearest.hpp"

namespace kernel_smote {
namespace {

constexpr int kLeafSize = 32;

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
