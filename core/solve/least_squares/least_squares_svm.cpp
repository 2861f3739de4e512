#include "solve/least_squares/least_squares_svm.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <functional>

#include "dense/factor.hpp"
#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "solve/least_squares/distances.hpp"
#include "solve/least_squares/ridge.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostHandRows = 450;
constexpr int kLeastHandUnits = 8;

// The lower triangle of the kernel matrix of `rows`.
Panels kernel_matrix(const Points& squared, std::span<const int> rows, const Kernel& kernel) {
  const KernelFamily& family = kernel_family(kernel.name);
  Panels matrix(length(rows), length(rows));
  for (int top = 0; top < length(rows); top += Panels::kRows) {
    const int end = std::min(length(rows), top + Panels::kRows);
    float* panel = matrix.at(top, 0);
    for (int i = top; i < end; ++i) {
      const float* from = squared.row(rows[i]).data();
      for (int j = 0; j < end; ++j) panel[j * Panels::kRows + i - top] = from[rows[j]];
    }
    family.finish(kernel, panel, Panels::kRows * Panels::padded(end), panel);
    Heartbeat::count(4.0 * Panels::kRows * end);
  }
  return matrix;
}

}  // namespace

LeastSquaresSvm::LeastSquaresSvm(const Points& points, const Targets& targets,
                                 const std::vector<std::vector<int>>& units)
    : squared_(kernel_smote::squared_distances(points)), targets_(&targets), units_(&units) {}

std::vector<LeastSquaresSvm::Hand> LeastSquaresSvm::dealt(int hands) const {
  // The heaviest rows first, so that each hand gets its share of a rare class.
  std::vector order = all_indexes(length(*units_));
  sort_by(order, [&](int unit) { return -targets_->weights[(*units_)[unit].front()]; });
  std::vector<Hand> all(hands);
  for (int i = 0; i < length(order); ++i) {
    Hand& hand = all[i % hands];
    hand.rows.insert(hand.rows.end(), (*units_)[order[i]].begin(), (*units_)[order[i]].end());
    hand.ends.push_back(length(hand.rows));
  }
  return all;
}

LeastSquaresFit LeastSquaresSvm::fit(const Hand& hand, const Kernel& kernel, double ridge,
                                     HoldOut hold_out) const {
  const Targets targets = targets_->at(hand.rows);
  const Eigen::VectorXf ridges = (ridge / targets.weights.array()).cast<float>();
  const Factor factor(kernel_matrix(squared_, hand.rows, kernel), std::span(ridges.data(), hand.rows.size()));
  Eigen::MatrixXd solved(targets.values.rows(), targets.values.cols() + 1);
  solved << targets.values, Eigen::VectorXd::Ones(solved.rows());
  factor.solve_forward(solved);
  factor.solve_backward(solved);
  const Eigen::VectorXd u = solved.rightCols(1);
  const double total = u.sum();
  LeastSquaresFit fitted{.coefficients = solved.leftCols(targets.values.cols()), .biases = {}};
  fitted.biases = fitted.coefficients.colwise().sum() / total;
  fitted.coefficients -= u * fitted.biases;
  if (hold_out == HoldOut::kNo) return fitted;

  fitted.held_out = targets.values;
  for (int first = 0; Eigen::MatrixXd& block : factor.inverse_blocks(hand.ends)) {
    const int count = static_cast<int>(block.rows());
    block -= u.segment(first, count) * (u.segment(first, count).transpose() / total);
    fitted.held_out.middleRows(first, count) -=
        block.ldlt().solve(fitted.coefficients.middleRows(first, count));
    first += count;
  }
  return fitted;
}

LeastSquaresFit LeastSquaresSvm::fit(const Kernel& kernel, double ridge, HoldOut hold_out) const {
  const Hand all = dealt(1).front();
  LeastSquaresFit fitted = fit(all, kernel, ridge, hold_out);
  for (Eigen::MatrixXd* by_row : {&fitted.coefficients, &fitted.held_out}) {
    const Eigen::MatrixXd as_dealt = *by_row;
    for (int i = 0; i < as_dealt.rows(); ++i) by_row->row(all.rows[i]) = as_dealt.row(i);
  }
  return fitted;
}

double LeastSquaresSvm::tuned_ridge(const Kernel& kernel, double start) const {
  if (units_->size() < 2) return start;
  const int wanted = (point_count(squared_) + kMostHandRows - 1) / kMostHandRows;
  const std::vector hands = dealt(std::clamp(length(*units_) / kLeastHandUnits, 1, wanted));
  return best_ridge(start, [&](double ridge) {
    double loss = 0;
    for (const Hand& hand : hands)
      loss += targets_->at(hand.rows).loss(fit(hand, kernel, ridge, HoldOut::kYes).held_out);
    return loss;
  });
}

}  // namespace kernel_smote
