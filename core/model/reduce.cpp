#include "model/reduce.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cstdint>

#include "indexes.hpp"
#include "kernel/landmarks.hpp"
#include "kernel/weighted_sum.hpp"
#include "model/fewer_vectors.hpp"
#include "solve/primal/outer_products.hpp"

namespace kernel_smote {
namespace {

// More points than this hardly change the coefficients.
constexpr int kLeastFitPoints = 4000;
constexpr int kFitPointsPerVector = 16;
constexpr int kFitPointsAtOnce = 512;
// Relative to each feature's sum of squares: a little above the rounding in it.
constexpr double kRefitRidge = 1e-6;

std::vector<int> evenly_spread(int count, int most) {
  std::vector<int> chosen(std::min(count, most));
  for (int i = 0; i < length(chosen); ++i)
    chosen[i] = static_cast<int>(std::int64_t{i} * count / length(chosen));
  return chosen;
}

// A sample of rows would hold few of a rare class, but many of the vectors are of it.
Points fit_points(const Stage& stage, const Features& features, std::span<const int> rows, int vectors) {
  const int most = std::max(kLeastFitPoints, kFitPointsPerVector * vectors);
  if (length(rows) <= most) return encoded_points(stage.encoding, features, rows);
  const Points own = vectors_of(stage);
  Points points = pick_points(own, evenly_spread(point_count(own), most / 2));
  std::vector sample = evenly_spread(length(rows), most - point_count(points));
  for (int& row : sample) row = rows[row];
  append(points, encoded_points(stage.encoding, features, sample));
  return points;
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

// For each machine, a column of coefficients on `fewer` and then a bias.
Eigen::MatrixXd refitted(const Stage& stage, const Kernel& kernel, const Points& fewer,
                         const Points& points) {
  const int count = point_count(fewer);
  const Points vectors = vectors_of(stage);
  const Landmarks landmarks(kernel, fewer);
  // Whitened features keep the normal equations within what floats resolve, but need a definite kernel.
  const bool whitens = kernel_family(kernel.name).definite && kernel.coef0 >= 0;
  OuterProducts products(count);
  Eigen::MatrixXd solution = Eigen::MatrixXd::Zero(count + 1, length(stage.machines));
  for (int first = 0; first < point_count(points); first += kFitPointsAtOnce) {
    const Points some = points.middleRows(first, std::min(kFitPointsAtOnce, point_count(points) - first));
    const Points features = whitens ? landmarks.features(some) : landmarks.kernel_values(some);
    const Eigen::MatrixXd targets = term_scores(stage, vectors, kernel, some);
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

Stage reduced_stage(const Stage& stage, const Features& features, std::span<const int> rows, int most) {
  const Points fewer = fewer_vectors(stage, most);
  const int count = point_count(fewer);
  const Points points = fit_points(stage, features, rows, count);
  Stage result = stage;
  result.vectors.assign(fewer.data(), fewer.data() + fewer.size());
  for (Machine& machine : result.machines) machine.terms.clear();
  for (const Kernel& kernel : kernels_of(stage)) {
    const Eigen::MatrixXd solution = refitted(stage, kernel, fewer, points);
    for (int m = 0; m < length(stage.machines); ++m) {
      if (std::ranges::count(stage.machines[m].terms, kernel, &Term::kernel) == 0) continue;
      const double* column = solution.col(m).data();
      result.machines[m].terms.push_back(
          {.kernel = kernel, .vectors = all_indexes(count), .coefficients = {column, column + count}});
      result.machines[m].bias += column[count];
    }
  }
  return result;
}

int vectors_in(const Stage& stage) {
  return length(stage.vectors) / std::max(1, length(stage.encoding.columns));
}

}  // namespace

int vector_count(const Model& model) {
  int count = 0;
  for (const Stage& stage : model.stages) count += vectors_in(stage);
  return count;
}

Model reduced(Model model, const Features& features, std::span<const int> rows, int most) {
  int unreduced = vector_count(model);
  int later_stages = length(model.stages);
  for (Stage& stage : model.stages) {
    const int own = vectors_in(stage);
    if (own == 0) continue;
    const auto share = static_cast<int>(std::int64_t{most} * own / unreduced);
    const int allowed = std::max(1, std::min(share, most - --later_stages));
    if (allowed < own) stage = reduced_stage(stage, features, rows, allowed);
    unreduced -= own;
    most -= vectors_in(stage);
  }
  return model;
}

}  // namespace kernel_smote
