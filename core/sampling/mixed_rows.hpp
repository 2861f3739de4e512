#pragma once

#include <span>
#include <vector>

#include "sampling/oversampled_rows.hpp"
#include "sampling/smote.hpp"

namespace kernel_smote {

// Synthetic rows as exact mixtures (1 − t) φ(x) + t φ(x′) in the whole feature space, with no eigenvectors.
class MixedRows final : public OversampledRows {
 public:
  MixedRows(GramMatrix& gram, std::vector<Mixture> mixtures);

  void add_rows(std::span<const int> rows, std::span<const double> weights, std::span<double> sums) override;
  void select(std::span<const int> columns) override;
  void selected_row(int row, float* out) override;
  [[nodiscard]] std::vector<double> fold(std::span<const double> multipliers) const override;

 private:
  // A real row is a mixture of itself.
  [[nodiscard]] Mixture mixture_of(int row) const;
  void products(const Mixture& row, std::span<const Mixture> columns, float* out);

  std::vector<Mixture> mixtures_;
  std::vector<Mixture> selected_;
};

}  // namespace kernel_smote
