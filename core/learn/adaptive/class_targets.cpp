#include "learn/adaptive/class_targets.hpp"

#include <cmath>

#include "indexes.hpp"

namespace kernel_smote {

Targets class_targets(const LabelledRows& rows) {
  const std::vector counts = tally(rows.labels, rows.classes);
  const int count = length(rows.labels);
  const bool two = rows.classes == 2;
  Targets targets{.values = Eigen::MatrixXd::Constant(count, two ? 1 : rows.classes, -1),
                  .weights = Eigen::VectorXd(count)};
  for (int i = 0; i < count; ++i) {
    const int label = rows.labels[i];
    if (!two || label == 1) targets.values(i, two ? 0 : label) = 1;
    targets.weights[i] = 1 / std::sqrt(counts[label]);
  }
  targets.weights /= targets.weights.mean();
  return targets;
}

std::vector<int> own_functions(const LabelledRows& rows) {
  return rows.classes == 2 ? std::vector<int>(rows.labels.size()) : rows.labels;
}

std::vector<Machine> machines_with(const Eigen::RowVectorXd& biases) {
  if (biases.size() == 1) return {{.bias = biases[0]}};
  std::vector<Machine> machines(biases.size());
  for (int k = 0; k < length(biases); ++k)
    machines[k] = {.positive = k, .negative = Machine::kRest, .bias = biases[k]};
  return machines;
}

void add_terms(std::vector<Machine>& machines, const Kernel& kernel, const Eigen::MatrixXd& coefficients) {
  for (int k = 0; k < length(machines); ++k) {
    const auto own = coefficients.col(k);
    machines[k].terms.push_back(
        {.kernel = kernel, .vectors = all_indexes(length(own)), .coefficients = {own.begin(), own.end()}});
  }
}

}  // namespace kernel_smote
