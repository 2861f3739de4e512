#include "model/imitation.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "indexes.hpp"
#include "kernel/landmarks.hpp"
#include "kernel/weighted_sum.hpp"
#include "model/fewer_vectors.hpp"
#include "model/stage_vectors.hpp"
#include "solve/primal/outer_products.hpp"

namespace kernel_smote {
namespace {

constexpr int kFitPointsAtOnce = 512;
// Relative to each feature's sum of squares: a little above the rounding in it.
constexpr double kRefitRidge = 1e-6;

// All steps together may take about this many multiplications: a few seconds.
constexpr double kMovingWork = 2e10;
constexpr double kMostMoves = 100;
// Adam's first step, in standard deviations of each feature, and its memories of the slope and of its square.
constexpr float kFirstMove = 0.25F;
constexpr float kSlopeMemory = 0.8F;
constexpr float kSquareMemory = 0.95F;

bool is_radial(const Kernel& kernel) { return kernel.name == "gaussian" || kernel.name == "laplacian"; }

// Turns the values k(x, z) of a radial kernel into the s for which ∂k/∂z = s (x − z).
void to_steepness(const Kernel& kernel, Eigen::ArrayXf& values) {
  const auto gamma = static_cast<float>(kernel.gamma);
  if (kernel.name == "gaussian") {
    values *= 2 * gamma;
    return;
  }
  // The Laplacian has a cusp where x = z.
  for (float& k : values) k = k > 0 && k < 1 ? gamma * gamma * k / -std::log(k) : 0;
}

// What the terms under one kernel add to each machine's score: a row a point, a column a machine.
Eigen::MatrixXd term_scores(const Stage& stage, const Points& vectors, const Kernel& kernel,
                            const Points& points) {
  MemoryAllowance none;
  PointPairs pairs(kernel_family(kernel.name), vectors, points, none);
  Points held(RowCache::kRowsHeld, simd::padded(pairs.columns()));
  Eigen::MatrixXd scores = Eigen::MatrixXd::Zero(points.rows(), length(stage.machines));
  for (int m = 0; m < length(stage.machines); ++m) {
    for (const Term& term : stage.machines[m].terms) {
      if (term.kernel != kernel) continue;
      const auto row_at = [&](int k) {
        float* values = held.row(k % RowCache::kRowsHeld).data();
        pairs.row(kernel, term.vectors[k], values);
        return values;
      };
      add_weighted_rows(row_at, term.coefficients, std::span(scores.col(m).data(), points.rows()));
    }
  }
  return scores;
}

}  // namespace

Imitation::Imitation(const Stage& stage, Points points)
    : points_(std::move(points)), kernels_(kernels_of(stage)) {
  const Points vectors = vectors_of(stage);
  for (const Kernel& kernel : kernels_) targets_.push_back(term_scores(stage, vectors, kernel, points_));
}

Eigen::MatrixXd Imitation::coefficients(int index, const Points& fewer) const {
  const int count = point_count(fewer);
  const Kernel& kernel = kernels_[index];
  const Landmarks landmarks(kernel, fewer);
  // Whitened features keep the normal equations within what floats resolve, but need a definite kernel.
  const bool whitens = kernel_family(kernel.name).definite && kernel.coef0 >= 0;
  OuterProducts products(count);
  Eigen::MatrixXd solution = Eigen::MatrixXd::Zero(count + 1, targets_[index].cols());
  for (int first = 0; first < point_count(points_); first += kFitPointsAtOnce) {
    const Points some = points_.middleRows(first, std::min(kFitPointsAtOnce, point_count(points_) - first));
    const Points features = whitens ? landmarks.features(some) : landmarks.kernel_values(some);
    const Eigen::MatrixXd targets = targets_[index].middleRows(first, some.rows());
    HeldRows held(features);
    products.add(held, Eigen::VectorXd::Ones(some.rows()));
    for (int m = 0; m < targets.cols(); ++m)
      solution.col(m).head(count) += held.transposed_times(targets.col(m));
    solution.row(count) += targets.colwise().sum();
  }
  Eigen::LLT<Eigen::MatrixXd> factor;
  for (double ridge = kRefitRidge; ridge < 1; ridge *= 10) {
    Eigen::MatrixXd normal = products.lower();
    normal.diagonal().array() += ridge * (normal.diagonal().array() + kRefitRidge);
    if (factor.compute(normal).info() == Eigen::Success) break;
  }
  for (int m = 0; m < solution.cols(); ++m) solution.col(m) = factor.solve(Eigen::VectorXd(solution.col(m)));
  if (whitens) solution.topRows(count) = landmarks.coefficients(solution.topRows(count));
  return solution;
}

double Imitation::add_slopes(int index, const Points& fewer, Eigen::ArrayXXf& slopes) const {
  const int count = point_count(fewer);
  const Eigen::MatrixXd solution = coefficients(index, fewer);
  const Eigen::ArrayXXf places = fewer.array();
  MemoryAllowance none;
  PointPairs pairs(kernel_family(kernels_[index].name), points_, fewer, none);
  Eigen::ArrayXf values(simd::padded(count));
  Eigen::ArrayXd pulls(count);
  Eigen::ArrayXf factors(count);
  double error = 0;
  for (int i = 0; i < point_count(points_); ++i) {
    pairs.row(kernels_[index], i, values.data());
    pulls.setZero();
    for (int m = 0; m < solution.cols(); ++m) {
      const auto own = solution.col(m).head(count).array();
      const double miss =
          (own * values.head(count).cast<double>()).sum() + solution(count, m) - targets_[index](i, m);
      error += miss * miss;
      pulls += miss * own;
    }
    to_steepness(kernels_[index], values);
    factors = pulls.cast<float>() * values.head(count);
    for (int f = 0; f < points_.cols(); ++f) slopes.col(f) += factors * (points_(i, f) - places.col(f));
  }
  return error;
}

Points Imitation::improved(Points fewer) const {
  const auto per_vector = static_cast<double>(fewer.rows() + 3 * (fewer.cols() + targets_.front().cols()));
  const double work = per_vector * point_count(fewer) * point_count(points_) * length(kernels_);
  const int moves = static_cast<int>(std::min(kMostMoves, kMovingWork / work));
  if (moves < 2 || !std::ranges::all_of(kernels_, is_radial)) return fewer;

  const Eigen::RowVectorXf spreads = (points_.rowwise() - points_.colwise().mean()).colwise().norm() /
                                     std::sqrt(static_cast<float>(points_.rows()));
  Eigen::ArrayXXf mean = Eigen::ArrayXXf::Zero(fewer.rows(), fewer.cols());
  Eigen::ArrayXXf square = mean;
  Points best = fewer;
  double least = std::numeric_limits<double>::infinity();
  for (int move = 0; move < moves; ++move) {
    Eigen::ArrayXXf slopes = Eigen::ArrayXXf::Zero(fewer.rows(), fewer.cols());
    double error = 0;
    for (int index = 0; index < length(kernels_); ++index) error += add_slopes(index, fewer, slopes);
    if (error < least) {
      least = error;
      best = fewer;
    }
    mean = kSlopeMemory * mean + (1 - kSlopeMemory) * slopes;
    square = kSquareMemory * square + (1 - kSquareMemory) * slopes.square();
    const float stride = kFirstMove * static_cast<float>((moves - move) / kMostMoves);
    for (int f = 0; f < fewer.cols(); ++f) {
      fewer.col(f).array() -=
          stride * spreads[f] * mean.col(f) / (square.col(f).sqrt() + std::numeric_limits<float>::min());
    }
  }
  return best;
}

}  // namespace kernel_smote
