#include "model/machine_scores.hpp"

#include <algorithm>
#include <cmath>

#include "error.hpp"
#include "indexes.hpp"
#include "kernel/weighted_sum.hpp"

namespace kernel_smote {
namespace {

constexpr int kBatch = RowCache::kRowsHeld;

}  // namespace

MachineScorer::MachineScorer(std::span<const Machine> machines, int vectors) : biases_(length(machines)) {
  for (int m = 0; m < length(machines); ++m) {
    biases_[m] = machines[m].bias;
    for (const Term& term : machines[m].terms) {
      if (std::ranges::find(kernels_, term.kernel) == kernels_.end()) kernels_.push_back(term.kernel);
    }
  }
  for (int kernel = 0; kernel < length(kernels_); ++kernel) add_batches(machines, kernel, vectors);
}

void MachineScorer::add_batches(std::span<const Machine> machines, int kernel, int vectors) {
  // Each vector's place among those in use: which batch, and where in it.
  std::vector<int> places(vectors, -1);
  int next_place = length(batches_) * kBatch;
  for (int m = 0; m < length(machines); ++m) {
    for (const Term& term : machines[m].terms) {
      if (term.kernel != kernels_[kernel]) continue;
      for (int i = 0; i < length(term.vectors); ++i) {
        int& place = places[term.vectors[i]];
        if (place < 0) {
          place = next_place++;
          if (place % kBatch == 0) batches_.push_back({.kernel = kernel, .vectors = {}, .shares = {}});
          batches_.back().vectors.push_back(term.vectors[i]);
        }
        std::vector<Share>& shares = batches_[place / kBatch].shares;
        if (shares.empty() || shares.back().machine != m)
          shares.push_back({.machine = m, .coefficients = {}});
        shares.back().coefficients[place % kBatch] += term.coefficients[i];
      }
    }
  }
}

Eigen::MatrixXd MachineScorer::scores(PointPairs& pairs) const {
  Eigen::MatrixXd scores = biases_.replicate(pairs.columns(), 1);
  Points values(kBatch, simd::padded(pairs.columns()));
  for (const auto& [kernel, vectors, shares] : batches_) {
    for (int k = 0; k < length(vectors); ++k) pairs.row(kernels_[kernel], vectors[k], values.row(k).data());
    for (const auto& [machine, coefficients] : shares) {
      add_weighted_rows([&](int k) { return values.row(k).data(); },
                        std::span(coefficients).first(vectors.size()),
                        std::span(scores.col(machine).data(), pairs.columns()));
    }
  }
  if (!scores.allFinite()) {
    throw Error(
        "kernel-overflow",
        "A row lies so far from the training rows that its score overflows. Check it for a wrong value, or "
        "use the gaussian kernel.");
  }
  return scores;
}

Prediction decide(std::span<const Machine> machines, const Eigen::Ref<const Eigen::MatrixXd>& scores,
                  int outcomes) {
  const int rows = static_cast<int>(scores.rows());
  Prediction prediction{.predicted = std::vector<int>(rows), .scores = {}};
  if (outcomes == 2) {
    prediction.scores.assign(scores.data(), scores.data() + rows);
    for (int row = 0; row < rows; ++row) prediction.predicted[row] = scores(row, 0) > 0 ? 1 : 0;
    return prediction;
  }
  Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(rows, outcomes);
  Eigen::ArrayXXd votes = sums;
  for (int m = 0; m < length(machines); ++m) {
    sums.col(machines[m].positive) += scores.col(m).array();
    if (machines[m].negative == Machine::kRest) continue;
    sums.col(machines[m].negative) -= scores.col(m).array();
    votes.col(machines[m].positive) += (scores.col(m).array() > 0).cast<double>();
    votes.col(machines[m].negative) += (scores.col(m).array() <= 0).cast<double>();
  }
  prediction.scores.resize(sums.size());
  Eigen::Map<Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>> totals(
      prediction.scores.data(), rows, outcomes);
  if (machines.front().negative == Machine::kRest) {
    totals = sums;
  } else {
    // Squeezed into (−⅓, ⅓), the sums can break a tie but never outweigh a vote.
    totals = votes + sums / (3 * (sums.abs() + 1));
  }
  for (int row = 0; row < rows; ++row) totals.row(row).maxCoeff(&prediction.predicted[row]);
  return prediction;
}

}  // namespace kernel_smote
