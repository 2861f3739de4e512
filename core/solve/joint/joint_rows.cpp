#include "solve/joint/joint_rows.hpp"

#include <algorithm>

#include "indexes.hpp"
#include "simd.hpp"

namespace kernel_smote {

JointRows::JointRows(KernelRows& kernel, std::span<const int> labels, int classes)
    : kernel_(&kernel), classes_(classes), direction_(classes) {
  for (int row = 0; row < length(labels); ++row) {
    for (int rival = 0; rival < classes; ++rival) {
      if (rival != labels[row]) variables_.push_back({.row = row, .own = labels[row], .rival = rival});
    }
  }
  diagonal_.resize(variables_.size() + 1);
}

void JointRows::set_lift(float lift) {
  lift_ = lift;
  const std::span own = kernel_->diagonal();
  for (int i = 0; i < length(variables_); ++i) diagonal_[i] = 2 * (own[variables_[i].row] + lift);
}

Eigen::MatrixXd JointRows::by_class(std::span<const int> indexes, std::span<const double> weights) const {
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(kernel_->size(), classes_);
  for (int k = 0; k < length(indexes); ++k) {
    if (indexes[k] == length(variables_)) continue;
    const auto [row, own, rival] = variables_[indexes[k]];
    sums(row, own) += weights[k];
    sums(row, rival) -= weights[k];
  }
  return sums;
}

void JointRows::add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) {
  const int count = kernel_->size();
  Eigen::MatrixXd scores = by_class(rows, weights);
  for (auto column : scores.colwise()) {
    const std::vector<double> coefficients(column.begin(), column.end());
    const std::vector used = indexes_where(count, [&](int row) { return coefficients[row] != 0; });
    column.setConstant(lift_ * column.sum());
    kernel_->add_rows(used, pick(coefficients, used), std::span(column.data(), count));
  }
  for (int i = 0; const auto [row, own, rival] : variables_)
    sums[i++] += scores(row, own) - scores(row, rival);
}

void JointRows::select(std::span<const int> columns) {
  selects_last_ = !columns.empty() && columns.back() == length(variables_);
  selected_ = pick(variables_, columns.first(columns.size() - (selects_last_ ? 1 : 0)));
  std::vector<int> rows;
  for (Variable& variable : selected_) {
    if (rows.empty() || rows.back() != variable.row) rows.push_back(variable.row);
    variable.row = length(rows) - 1;
  }
  kernel_->select(rows);
  kernel_row_.resize(simd::padded(length(rows)));
}

void JointRows::selected_row(int row, float* out) {
  if (selects_last_) out[selected_.size()] = 0;
  if (row == length(variables_)) {
    std::fill_n(out, selected_.size(), 0.0F);
    return;
  }
  const Variable variable = variables_[row];
  kernel_->selected_row(variable.row, kernel_row_.data());
  direction_[variable.own] = 1;
  direction_[variable.rival] = -1;
  for (const auto [place, own, rival] : selected_) {
    *out++ = (kernel_row_[place] + lift_) * (direction_[own] - direction_[rival]);
  }
  direction_[variable.own] = direction_[variable.rival] = 0;
}

}  // namespace kernel_smote
