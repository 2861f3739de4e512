#pragma once

// Methods that only weight the rows of an SVM, move it, or add several up. They are written once, for exact
// fits and for those of low rank.

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "learn/learner.hpp"
#include "learn/svm/svm_method.hpp"

namespace kernel_smote {

// One two-class problem under one kernel.
struct WeightedFits {
  const Settings* settings;
  std::span<const double> signs;
  Random random;
  // A fit for each cell, with each row's cost multiplied by its weight.
  std::function<std::vector<BinaryFit>(const std::vector<double>& weights, std::span<const Cell> path)> fit;
  // In feature space: each row's squared distance from the mean of `rows`.
  std::function<std::vector<double>(std::span<const int> rows)> distances_from_centre;

  [[nodiscard]] std::vector<BinaryFit> plain(std::span<const Cell> path) const {
    return fit(std::vector(signs.size(), 1.0), path);
  }

  // Ascending.
  [[nodiscard]] std::vector<int> rows_of(double sign) const;
};

// What `problem` points at must outlive them.
WeightedFits exact_fits(const SvmProblem& problem);

struct Variant {
  std::vector<BinaryFit> (*fit)(const WeightedFits& svm, std::span<const Cell> path);
  // For the estimate: how many plain paths it costs.
  double paths = 1;
  // After C.
  std::vector<Axis> axes{};
};

std::shared_ptr<const Learner> variant_learner(Variant variant);

// Σ shares[i] × fits[i], as one fit.
BinaryFit mixture_of(std::span<const BinaryFit> fits, std::span<const double> shares);

}  // namespace kernel_smote
