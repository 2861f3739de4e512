#include "support/matrices.hpp"

#include "indexes.hpp"
#include "simd.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {

Problem problem_of(const Dataset& dataset) {
  const Features& features = dataset.features;
  return {
      .points =
          Eigen::MatrixXd::Map(features.values.data(), features.rows, length(features.levels)).cast<float>(),
      .signs = pick(Numbers{-1, 1}, dataset.labels)};
}

Problem reference_training() {
  const Dataset dataset = reference_dataset("two");
  Numbers signs = problem_of(dataset).signs;
  signs.resize(std::ranges::count(dataset.folds, 1));
  return {.points = matrix_of(reference("machines", "two.scaled")).topRows(length(signs)).cast<float>(),
          .signs = signs};
}

Points reference_test() {
  const auto rows = std::ranges::count(reference_dataset("two").folds, 0);
  return matrix_of(reference("machines", "two.scaled")).bottomRows(rows).cast<float>();
}

Eigen::MatrixXd matrix_of(const Values& values) {
  return Eigen::MatrixXd::Map(values.all.data(), values.columns, values.rows).transpose();
}

Points on_a_line(const Numbers& positions) { return vector_of(positions).cast<float>(); }

Numbers flattened(const Eigen::MatrixXd& matrix) { return {matrix.data(), matrix.data() + matrix.size()}; }

Eigen::VectorXd vector_of(const Numbers& values) {
  return Eigen::VectorXd::Map(values.data(), length(values));
}

double largest_difference(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b) {
  return (a - b).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

Eigen::MatrixXd by_rows(KernelRows& kernel) {
  Points rows(kernel.size(), simd::padded(kernel.size()));
  kernel.select(all_indexes(kernel.size()));
  for (int row = 0; row < kernel.size(); ++row) kernel.selected_row(row, rows.row(row).data());
  return rows.leftCols(kernel.size()).cast<double>();
}

Eigen::MatrixXd by_sums(KernelRows& kernel) {
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(kernel.size(), kernel.size());
  for (int row = 0; row < kernel.size(); ++row) {
    kernel.add_rows(Integers{row}, Numbers{1}, std::span(sums.col(row).data(), kernel.size()));
  }
  return sums;
}

Eigen::MatrixXd gaussian_between(const Points& left, const Points& right, double gamma) {
  return Eigen::MatrixXd::NullaryExpr(left.rows(), right.rows(), [&](Eigen::Index i, Eigen::Index j) {
    return std::exp(-gamma * (left.row(i) - right.row(j)).cast<double>().squaredNorm());
  });
}

}  // namespace kernel_smote::testing
