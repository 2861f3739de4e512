#include "learn/variants/boosted.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "indexes.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostBoostedRounds = 5;

double sum_of(const std::vector<double>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

bool errs(const WeightedFits& svm, const BinaryFit& fit, int row) {
  return (fit.scores[row] > 0) != (svm.signs[row] > 0);
}

double error_share(const WeightedFits& svm, const BinaryFit& fit, const std::vector<double>& weights) {
  double wrong = 0;
  for (int row = 0; row < length(weights); ++row) wrong += errs(svm, fit, row) ? weights[row] : 0;
  return wrong / sum_of(weights);
}

// Goes on from the first round's fit, for as long as each round raises the ensemble's GM on the training
// rows.
BinaryFit boost_cell(const WeightedFits& svm, const Cell& cell, BinaryFit first,
                     std::vector<double> weights) {
  BinaryFit best = first;
  std::vector members{std::move(first)};
  std::vector<double> votes;
  while (!members.back().inseparable) {
    const double error = error_share(svm, members.back(), weights);
    if (error == 0) return members.back();
    if (error >= 0.5) break;
    votes.push_back(std::log((1 - error) / error));
    if (length(members) > 1) {
      std::vector shares = votes;
      for (double& share : shares) share /= sum_of(votes);
      BinaryFit ensemble = mixture_of(members, shares);
      if (gm_of_scores(ensemble.scores, svm.signs) <= gm_of_scores(best.scores, svm.signs)) break;
      best = std::move(ensemble);
    }
    if (length(members) == kMostBoostedRounds) break;
    // The rows that were wrong get half of the weight, whose total stays.
    for (int row = 0; row < length(weights); ++row)
      weights[row] /= 2 * (errs(svm, members.back(), row) ? error : 1 - error);
    members.push_back(std::move(svm.fit(weights, std::span(&cell, 1)).front()));
  }
  return best;
}

}  // namespace

std::vector<BinaryFit> fit_boosted(const WeightedFits& svm, std::span<const Cell> path) {
  const std::vector minority = svm.rows_of(1);
  std::vector weights(svm.signs.size(), 1.0);
  for (const int row : minority)
    weights[row] = static_cast<double>(length(weights) - length(minority)) / length(minority);
  std::vector fits = svm.fit(weights, path);
  for (int i = 0; i < length(path); ++i) fits[i] = boost_cell(svm, path[i], std::move(fits[i]), weights);
  return fits;
}

Method boostsvm_method() {
  return {.name = "boostsvm",
          .title = "Boosted SVMs",
          .description =
              "Adds up weighted SVMs, each of which gives more weight to the rows that the last got wrong.",
          .group = "ensembles",
          .references = {"Wang BX, Japkowicz N (2010). Boosting support vector machines for imbalanced data "
                         "sets. Knowledge and Information Systems 25(1), 1–20."},
          .complexity = 11,
          .learner = variant_learner({.fit = fit_boosted, .paths = 4})};
}

}  // namespace kernel_smote
