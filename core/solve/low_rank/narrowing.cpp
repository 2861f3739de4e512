#include "data/narrowing.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "heartbeat.hpp"

namespace kernel_smote {
namespace {

// Finding the basis takes rows³ steps, which only a much wider table repays.
constexpr int kLeastFeaturesPerRow = 8;
// Floats add up this many products at a time, and doubles add up those sums.
constexpr Eigen::Index kFeaturesAtOnce = 512;

}  // namespace

bool is_wide(double rows, double features) { return features >= kLeastFeaturesPerRow * rows; }

bool narrow(Points& training, Points& others) {
  const Eigen::Index rows = training.rows();
  if (!is_wide(static_cast<double>(rows), static_cast<double>(training.cols()))) return false;
  Eigen::MatrixXd within = Eigen::MatrixXd::Zero(rows, rows);
  Eigen::MatrixXd across = Eigen::MatrixXd::Zero(others.rows(), rows);
  for (Eigen::Index first = 0; first < training.cols(); first += kFeaturesAtOnce) {
    const Eigen::Index count = std::min(kFeaturesAtOnce, training.cols() - first);
    const auto some = training.middleCols(first, count);
    Eigen::MatrixXf products = Eigen::MatrixXf::Zero(rows, rows);
    products.selfadjointView<Eigen::Lower>().rankUpdate(some);
    within += products.cast<double>();
    across += Eigen::MatrixXf(others.middleCols(first, count) * some.transpose()).cast<double>();
    Heartbeat::count(static_cast<double>(rows * some.size()));
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(within);
  const Eigen::ArrayXd values = solver.eigenvalues();
  const Eigen::VectorXd scales = (values > 1e-7 * values.maxCoeff()).select(values.rsqrt(), 0);
  const Eigen::MatrixXd basis = solver.eigenvectors() * scales.asDiagonal();

  // One more coordinate holds what is left of another point outside the span.
  const Eigen::MatrixXd inside = across * basis;
  const Eigen::VectorXd outside =
      (others.cast<double>().rowwise().squaredNorm() - inside.rowwise().squaredNorm())
          .cwiseMax(0)
          .cwiseSqrt();
  others.resize(Eigen::NoChange, rows + 1);
  others << inside.cast<float>(), outside.cast<float>();
  training.setZero(rows, rows + 1);
  training.leftCols(rows) = (Eigen::MatrixXd(within.selfadjointView<Eigen::Lower>()) * basis).cast<float>();
  return true;
}

}  // namespace kernel_smote
