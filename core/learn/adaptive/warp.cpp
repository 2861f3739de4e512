#include "learn/adaptive/warp.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "data/bends.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "kernel/kernel.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// The kernel has a cusp at 0, where a centre's pull has no direction. It fades out within this share of 1/γ.
constexpr double kCusp = 0.01;
constexpr int kGradientsAtOnce = 64;

// The constants below were chosen on half of the benchmark's tables, and results vary little around them.
// Every feature keeps this share of the mean squared gradient, in case the first fit overlooked it.
constexpr double kKeptShare = 0.3;
// In standard deviations of a feature: the length of a piece of its curve, and the reach of the smoothing.
constexpr double kPieceLength = 0.15;
constexpr double kSmoothing = 0.25;
constexpr int kMostPieces = 48;
// Each piece starts as if so many rows had the feature's mean squared gradient.
constexpr double kPriorRows = 5;
// A piece's slope is this power of its squared gradient, relative to the feature's.
constexpr double kSlopePower = 0.7;

Eigen::ArrayXd variances_of(const Points& points) {
  const Eigen::RowVectorXf means = points.colwise().mean();
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(points.cols());
  for (const auto& point : points.rowwise())
    sums += (point - means).array().square().cast<double>().transpose();
  return sums / point_count(points);
}

// A category's levels share one mean, since each alone has few rows to go by.
Eigen::ArrayXd mean_squares(const Encoding& encoding, const Points& gradients) {
  Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(gradients.cols());
  for (const auto& gradient : gradients.rowwise())
    squares += gradient.array().cast<double>().square().transpose();
  for (int first = 0, end = 0; first < length(squares); first = end) {
    ++end;
    while (end < length(squares) && encoding.levels[end] >= 0 &&
           encoding.columns[end] == encoding.columns[first])
      ++end;
    squares.segment(first, end - first).setConstant(squares.segment(first, end - first).mean());
  }
  return squares / point_count(gradients);
}

struct Curve {
  std::vector<double> knots;
  std::vector<double> heights;
};

// A rising curve over the range of `values`, whose slope is 1 where the squared gradient is its mean.
// It is empty for a feature of two values, which has no shape.
Curve local_stretch(const Eigen::ArrayXd& values, const Eigen::ArrayXd& squares) {
  const double lowest = values.minCoeff();
  const double highest = values.maxCoeff();
  if (!(squares.mean() > 0) || (values == lowest || values == highest).all()) return {};
  const int pieces =
      static_cast<int>(std::min<double>(kMostPieces, std::ceil((highest - lowest) / kPieceLength)));
  const double step = (highest - lowest) / pieces;
  Eigen::ArrayXd rows = Eigen::ArrayXd::Zero(pieces);
  Eigen::ArrayXd sums = rows;
  for (int i = 0; i < length(values); ++i) {
    const int piece = std::min(pieces - 1, static_cast<int>((values[i] - lowest) / step));
    rows[piece] += 1;
    sums[piece] += squares[i];
  }
  sums /= squares.mean();
  Curve curve{.knots = {lowest}, .heights = {lowest}};
  for (int piece = 0; piece < pieces; ++piece) {
    const Eigen::ArrayXd offsets =
        Eigen::ArrayXd::LinSpaced(pieces, -piece, pieces - 1 - piece) * (step / kSmoothing);
    const Eigen::ArrayXd nearness = (-0.5 * offsets.square()).exp();
    const double relative = ((nearness * sums).sum() + kPriorRows) / ((nearness * rows).sum() + kPriorRows);
    curve.knots.push_back(lowest + (piece + 1) * step);
    curve.heights.push_back(curve.heights.back() + step * std::pow(relative, kSlopePower));
  }
  return curve;
}

// Has feature `j`, the next to get its knots, give curve(what it gave). `own` are the knots that it had.
void follow_with(const Curve& curve, Curve own, int j, Encoding& encoding) {
  if (!curve.knots.empty()) {
    if (own.knots.empty()) {
      for (int k = 0; k < length(curve.knots); ++k) {
        const double knot = curve.knots[k] / encoding.scale[j] + encoding.offset[j];
        if (k > 0 && knot <= own.knots.back()) continue;
        own.knots.push_back(knot);
        own.heights.push_back(curve.heights[k]);
      }
    } else {
      for (double& height : own.heights) height = (height - encoding.offset[j]) * encoding.scale[j];
      bend(curve.knots, curve.heights, own.heights);
    }
    encoding.offset[j] = 0;
    encoding.scale[j] = 1;
  }
  encoding.knots.insert(encoding.knots.end(), own.knots.begin(), own.knots.end());
  encoding.heights.insert(encoding.heights.end(), own.heights.begin(), own.heights.end());
  encoding.knot_ends.push_back(length(encoding.knots));
}

}  // namespace

Points gradients_at(const Points& points, std::span<const int> functions, const Points& squared,
                    const LaplacianExpansion& fit) {
  const Kernel kernel{.name = "laplacian", .gamma = fit.gamma};
  const KernelFamily& family = kernel_family(kernel.name);
  const int centres = point_count(*fit.centres);
  const int padded = simd::padded(centres);
  Points coefficients = Points::Zero(fit.coefficients->cols(), padded);
  coefficients.leftCols(centres) = fit.coefficients->transpose().cast<float>();
  const simd::Floats cusp(static_cast<float>(kCusp / fit.gamma));
  Points gradients(points.rows(), points.cols());
  Points pulls(kGradientsAtOnce, padded);
  for (int first = 0; first < point_count(points); first += kGradientsAtOnce) {
    const int count = std::min(kGradientsAtOnce, point_count(points) - first);
    for (int k = 0; k < count; ++k) {
      const float* apart = squared.row(first + k).data();
      const float* weights = coefficients.row(functions[first + k]).data();
      float* pull = pulls.row(k).data();
      family.finish(kernel, apart, padded, pull);
      for (int j = 0; j < padded; j += simd::kLanes) {
        const simd::Floats distance = xsimd::max(cusp, xsimd::sqrt(simd::load(apart + j)));
        (simd::load(pull + j) * simd::load(weights + j) / distance).store_unaligned(pull + j);
      }
    }
    const auto some = pulls.topLeftCorner(count, centres);
    const Eigen::VectorXf totals = some.rowwise().sum();
    gradients.middleRows(first, count).noalias() = some * *fit.centres;
    gradients.middleRows(first, count) -= totals.asDiagonal() * points.middleRows(first, count);
    Heartbeat::count(1.0 * count * length(*fit.centres));
  }
  return gradients;
}

Encoding warped(const Encoding& encoding, const Points& points, const Points& gradients) {
  const Eigen::ArrayXd variances = variances_of(points);
  Eigen::ArrayXd squares = mean_squares(encoding, gradients);
  const double mean = (squares * variances).sum() / variances.sum();
  if (!std::isnormal(mean)) return encoding;
  squares = squares / mean + kKeptShare;

  Encoding result = encoding;
  result.clamp = false;
  result.knot_ends.clear();
  result.knots.clear();
  result.heights.clear();
  // With more features than rows, their shapes would be noise.
  const bool shapes = points.cols() < points.rows();
  for (int j = 0, first = 0; j < points.cols(); ++j) {
    const int end = encoding.knot_ends.empty() ? 0 : encoding.knot_ends[j];
    Curve own{.knots = {encoding.knots.begin() + first, encoding.knots.begin() + end},
              .heights = {encoding.heights.begin() + first, encoding.heights.begin() + end}};
    first = end;
    const bool is_number = encoding.levels[j] == Encoding::kNumber;
    follow_with(shapes && is_number ? local_stretch(points.col(j).cast<double>(),
                                                    gradients.col(j).array().cast<double>().square())
                                    : Curve{},
                std::move(own), j, result);
    result.scale[j] *= std::sqrt(squares[j]);
  }
  return result;
}

std::vector<double> column_shares(const Encoding& encoding, const Points& points, int columns) {
  const Eigen::ArrayXd variances = variances_of(points);
  const double total = variances.sum();
  std::vector<double> shares(columns);
  for (int j = 0; total > 0 && j < length(variances); ++j)
    shares[encoding.columns[j]] += variances[j] / total;
  return shares;
}

}  // namespace kernel_smote
