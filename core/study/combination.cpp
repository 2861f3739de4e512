#include "study/combination.hpp"

#include <algorithm>
#include <map>

#include "stats/summary.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {
namespace {

std::vector<double> on_sides(const Eigen::VectorXd& scores, const Sides& sides) {
  return pick(std::vector(scores.begin(), scores.end()), sides.positions);
}

}  // namespace

Combination fit_combination(AfterFit after_fit, const Eigen::MatrixXd& scores, const Sides& sides) {
  Combination combination{.weights = Eigen::VectorXd::Ones(scores.cols())};
  if (after_fit == AfterFit::kMoveThreshold) {
    const std::vector direction(sides.signs.size(), 1.0);
    combination.shift = best_gm_step(on_sides(scores.col(0), sides), direction, sides.signs);
  } else if (after_fit == AfterFit::kBlend) {
    for (int cell = 0; cell < scores.cols(); ++cell) {
      const double sd = summarise(on_sides(scores.col(cell), sides)).sd;
      combination.weights[cell] = sd > 1e-12 ? 1 / (sd * static_cast<double>(scores.cols())) : 0;
    }
    combination.shift = best_smoothed_gm_shift(on_sides(scores * combination.weights, sides), sides.signs);
  }
  return combination;
}

Machine combine(std::span<const CellFit> fits, int index, const Combination& combination) {
  const Machine& first = fits.front().machines[index];
  Machine combined{.positive = first.positive, .negative = first.negative, .bias = combination.shift};
  // Cells that share a kernel share a term.
  std::vector<std::map<int, double>> coefficients;
  for (int cell = 0; cell < length(fits); ++cell) {
    const Machine& machine = fits[cell].machines[index];
    const Term& term = machine.terms.front();
    const auto place = std::ranges::find(combined.terms, term.kernel, &Term::kernel) - combined.terms.begin();
    if (place == length(combined.terms)) {
      combined.terms.push_back({.kernel = term.kernel, .vectors = {}, .coefficients = {}});
      coefficients.emplace_back();
    }
    combined.bias += combination.weights[cell] * machine.bias;
    for (int i = 0; i < length(term.vectors); ++i) {
      coefficients[place][term.vectors[i]] += combination.weights[cell] * term.coefficients[i];
    }
  }
  for (int place = 0; place < length(coefficients); ++place) {
    for (const auto& [vector, coefficient] : coefficients[place]) {
      combined.terms[place].vectors.push_back(vector);
      combined.terms[place].coefficients.push_back(coefficient);
    }
  }
  return combined;
}

}  // namespace kernel_smote
