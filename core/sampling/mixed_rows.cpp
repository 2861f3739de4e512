#include "sampling/mixed_rows.hpp"

#include <utility>

#include "indexes.hpp"

namespace kernel_smote {
namespace {

double between(double from, double to, double step) { return from + step * (to - from); }

}  // namespace

MixedRows::MixedRows(GramMatrix& gram, std::vector<Mixture> mixtures)
    : OversampledRows(gram), mixtures_(std::move(mixtures)) {
  for (const Mixture& mixture : mixtures_) {
    float squared_norm = 0;
    products(mixture, {&mixture, 1}, &squared_norm);
    add_diagonal_entry(squared_norm);
  }
}

Mixture MixedRows::mixture_of(int row) const {
  return row < real_rows() ? Mixture{.from = row, .to = row} : mixtures_[row - real_rows()];
}

void MixedRows::products(const Mixture& row, std::span<const Mixture> columns, float* out) {
  const float* first = gram().full_row(row.from);
  const float* second = gram().full_row(row.to);
  for (const auto& [from, to, step] : columns) {
    *out++ = static_cast<float>(
        between(between(first[from], first[to], step), between(second[from], second[to], step), row.step));
  }
}

void MixedRows::add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) {
  std::vector<double> multipliers(size());
  for (int k = 0; k < length(rows); ++k) multipliers[rows[k]] = weights[k];
  const std::vector folded = fold(multipliers);
  const std::vector used = indexes_where(real_rows(), [&](int row) { return folded[row] != 0; });
  std::vector<double> on_real(real_rows());
  gram().add_rows(used, pick(folded, used), on_real);
  for (int row = 0; row < size(); ++row) {
    const auto [from, to, step] = mixture_of(row);
    sums[row] += between(on_real[from], on_real[to], step);
  }
}

void MixedRows::select(std::span<const int> columns) {
  selected_.clear();
  for (const int column : columns) selected_.push_back(mixture_of(column));
}

void MixedRows::selected_row(int row, float* out) { products(mixture_of(row), selected_, out); }

std::vector<double> MixedRows::fold(std::span<const double> multipliers) const {
  std::vector<double> folded(real_rows());
  for (int row = 0; row < size(); ++row) {
    const auto [from, to, step] = mixture_of(row);
    folded[from] += (1 - step) * multipliers[row];
    folded[to] += step * multipliers[row];
  }
  return folded;
}

}  // namespace kernel_smote
