#include "model/fewer_vectors.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "kernel/point_pairs.hpp"
#include "model/stage_vectors.hpp"
#include "sampling/neighbours.hpp"

namespace kernel_smote {
namespace {

// A vector depends on others when this little of its squared length lies outside their span.
constexpr float kDependent = 1e-5F;
// Kernels of a higher rank than this are taken to have no end to it.
constexpr int kHighestRank = 512;
constexpr int kPartners = 4;
// Merging only this share in a round keeps the cheapest merges first.
constexpr double kMergedAtOnce = 0.2;

// A pivoted Cholesky factorisation, given up once it needs more than `most` pivots.
std::optional<Points> spanning_vectors(const Kernel& kernel, const Points& vectors, int most) {
  const int count = point_count(vectors);
  MemoryAllowance none;
  PointPairs pairs(kernel_family(kernel.name), vectors, vectors, none);
  Eigen::VectorXf outside = Eigen::VectorXf::Map(pairs.diagonal(kernel).data(), count);
  const Eigen::VectorXf negligible = kDependent * outside;
  std::vector<Eigen::VectorXf> factor;
  std::vector<int> pivots;
  Eigen::VectorXf row(simd::padded(count));
  for (int pivot = 0; (outside - negligible).maxCoeff(&pivot) > 0 || pivots.empty();) {
    if (length(pivots) == most || !(outside[pivot] > 0)) return std::nullopt;
    pairs.row(kernel, pivot, row.data());
    for (const Eigen::VectorXf& earlier : factor) row.head(count) -= earlier[pivot] * earlier;
    Heartbeat::count(1.0 * count * length(factor));
    factor.emplace_back(row.head(count) / std::sqrt(outside[pivot]));
    outside -= factor.back().cwiseAbs2();
    outside[pivot] = 0;
    pivots.push_back(pivot);
  }
  return pick_points(vectors, pivots);
}

class Merger {
 public:
  explicit Merger(const Stage& stage)
      : points_(vectors_of(stage)), weights_(points_.rows()), sides_(points_.rows()) {
    std::vector<double> largest(weights_.size());
    for (const Machine& machine : stage.machines) {
      for (const Term& term : machine.terms) {
        for (int i = 0; i < length(term.vectors); ++i) {
          const int vector = term.vectors[i];
          const double size = std::abs(term.coefficients[i]);
          weights_[vector] += size;
          if (size <= largest[vector]) continue;
          largest[vector] = size;
          sides_[vector] = 1 + (term.coefficients[i] > 0 ? machine.positive : machine.negative);
        }
      }
    }
    drop_spent();
  }

  Points merged_to(int most) && {
    while (point_count(points_) > most) {
      const int count = point_count(points_);
      merge(std::clamp(static_cast<int>(kMergedAtOnce * count), 1, count - most));
      // Only when each side is down to one vector do they mix.
      if (point_count(points_) == count) std::ranges::fill(sides_, 0);
    }
    return std::move(points_);
  }

 private:
  // Near pairs, by how much merging them would add to the weighted squared distances from the vectors.
  [[nodiscard]] std::vector<std::tuple<double, int, int>> cheapest_pairs() const {
    const NeighbourSearch search = euclidean_neighbours(points_);
    std::vector<std::tuple<double, int, int>> pairs;
    const int last_side = std::ranges::max(sides_);
    for (int side = 0; side <= last_side; ++side) {
      const std::vector members = indexes_where(length(sides_), [&](int i) { return sides_[i] == side; });
      const int partners = std::min(kPartners, length(members) - 1);
      if (partners < 1) continue;
      const std::vector nearest = search(members, members, partners);
      for (int k = 0; k < length(nearest); ++k) {
        const int a = members[k / partners];
        const int b = nearest[k];
        const double distance = (points_.row(a) - points_.row(b)).squaredNorm();
        pairs.emplace_back(distance / (1 / weights_[a] + 1 / weights_[b]), a, b);
      }
    }
    sort_by(pairs, [](const auto& pair) { return std::get<0>(pair); });
    return pairs;
  }

  void merge(int wanted) {
    std::vector<bool> touched(weights_.size());
    for (const auto& [cost, a, b] : cheapest_pairs()) {
      if (touched[a] || touched[b]) continue;
      touched[a] = touched[b] = true;
      weights_[a] += weights_[b];
      points_.row(a) += static_cast<float>(weights_[b] / weights_[a]) * (points_.row(b) - points_.row(a));
      weights_[b] = 0;
      if (--wanted == 0) break;
    }
    drop_spent();
  }

  void drop_spent() {
    const std::vector kept = indexes_where(length(weights_), [&](int i) { return weights_[i] > 0; });
    points_ = pick_points(points_, kept);
    weights_ = pick(weights_, kept);
    sides_ = pick(sides_, kept);
  }

  Points points_;
  std::vector<double> weights_;
  // The outcome that each vector mostly speaks for, plus 1 so that "the rest" is 0.
  std::vector<int> sides_;
};

}  // namespace

std::vector<Kernel> kernels_of(const Stage& stage) {
  std::vector<Kernel> kernels;
  for (const Machine& machine : stage.machines) {
    for (const Term& term : machine.terms) {
      if (std::ranges::find(kernels, term.kernel) == kernels.end()) kernels.push_back(term.kernel);
    }
  }
  return kernels;
}

Points fewer_vectors(const Stage& stage, int most) {
  const std::vector kernels = kernels_of(stage);
  const KernelFamily& family = kernel_family(kernels.front().name);
  // Under a kernel that vanishes, only copies depend on each other, and merging takes those first.
  if (kernels.size() == 1 && family.definite && !family.vanishes) {
    auto spanning = spanning_vectors(kernels.front(), vectors_of(stage), std::min(most, kHighestRank));
    if (spanning) return std::move(*spanning);
  }
  return Merger(stage).merged_to(most);
}

}  // namespace kernel_smote
