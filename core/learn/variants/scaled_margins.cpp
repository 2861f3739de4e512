#include "learn/variants/scaled_margins.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "indexes.hpp"

namespace kernel_smote {
namespace {

// The scores' tolerance. Spreads under it are not known, and count as equal.
constexpr double kLeastSpread = 1e-3;

// The margin runs from −1 to 1. Moves the boundary so that the minority's part is to the majority's as given.
void divide_margin(BinaryFit& fit, double minority, double majority) {
  const double shift = (minority - majority) / (minority + majority);
  fit.bias += shift;
  for (double& score : fit.scores) score += shift;
}

// spread(a class's scores, 0 for the minority or 1 for the majority)
template <class Spread>
std::vector<BinaryFit> fit_by_spreads(const WeightedFits& svm, std::span<const Cell> path,
                                      const Spread& spread) {
  std::vector fits = svm.plain(path);
  for (BinaryFit& fit : fits) {
    const auto room = [&](int side) {
      return std::sqrt(
          std::max(spread(pick(fit.scores, svm.rows_of(side == 0 ? 1 : -1)), side), kLeastSpread));
    };
    divide_margin(fit, room(0), room(1));
  }
  return fits;
}

// 1 at the centre, and ½ at the class's root mean square distance from it.
std::vector<double> central_weights(const WeightedFits& svm, double sign) {
  const std::vector rows = svm.rows_of(sign);
  std::vector weights = pick(svm.distances_from_centre(rows), rows);
  const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / length(weights);
  for (double& weight : weights) weight = mean > 0 ? 1 / (1 + weight / mean) : 1;
  return weights;
}

double weighted_deviation(const std::vector<double>& scores, const std::vector<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double mean = std::inner_product(scores.begin(), scores.end(), weights.begin(), 0.0) / total;
  double squares = 0;
  for (int i = 0; i < length(scores); ++i) squares += weights[i] * (scores[i] - mean) * (scores[i] - mean);
  return std::sqrt(squares / total);
}

constexpr const char* kFeng =
    "Feng J, Williams P (2001). The generalization error of the symmetric and scaled support vector "
    "machines. IEEE Transactions on Neural Networks 12(5), 1255–1260.";

}  // namespace

std::vector<BinaryFit> fit_by_ranges(const WeightedFits& svm, std::span<const Cell> path) {
  return fit_by_spreads(svm, path, [](const std::vector<double>& scores, int /*side*/) {
    return std::ranges::max(scores) - std::ranges::min(scores);
  });
}

std::vector<BinaryFit> fit_by_scatter(const WeightedFits& svm, std::span<const Cell> path) {
  const std::vector weights{central_weights(svm, 1), central_weights(svm, -1)};
  return fit_by_spreads(svm, path, [&](const std::vector<double>& scores, int side) {
    return weighted_deviation(scores, weights[side]);
  });
}

std::vector<BinaryFit> fit_uneven_margins(const WeightedFits& svm, std::span<const Cell> path) {
  std::vector fits = svm.plain(path);
  for (BinaryFit& fit : fits) divide_margin(fit, path.front()["marginRatio"], 1);
  return fits;
}

Method gssvm_method() {
  return {.name = "gssvm",
          .title = "Scaled SVM",
          .description =
              "Moves a plain SVM's boundary to give more room to the class whose scores range further.",
          .group = "boundaries",
          .references = {kFeng},
          .complexity = 4,
          .learner = variant_learner({.fit = fit_by_ranges})};
}

Method wsdsvm_method() {
  return {.name = "wsdsvm",
          .title = "Weighted scatter SVM",
          .description =
              "Moves a plain SVM's boundary by each class's scatter, in which outlying rows count less.",
          .group = "boundaries",
          .references = {kFeng,
                         "Awad M, Khanna R (2015). Support vector machines for classification. Efficient "
                         "Learning Machines, 39–66."},
          .complexity = 5,
          .learner = variant_learner({.fit = fit_by_scatter})};
}

Method minsvm_method() {
  // These move the boundary a third, two thirds, nine tenths and nearly all of the way to the majority's
  // margin.
  const Axis ratio{.name = "marginRatio", .symbol = "Margin ratio", .values = {2, 5, 20, 100}};
  return {.name = "minsvm",
          .title = "Minority SVM",
          .description =
              "Makes the rare class clear a wider margin than the common one, by a ratio that is searched.",
          .group = "boundaries",
          .references = {"Ajeeb N, Nayal A, Awad M (2013). Minority SVM for linearly separable imbalanced "
                         "datasets. IJCNN 2013, 1–5."},
          .complexity = 5,
          .learner = variant_learner({.fit = fit_uneven_margins, .axes = {ratio}})};
}

}  // namespace kernel_smote
