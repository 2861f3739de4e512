#include "learn/variants/bagging.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Enough bags to hold each majority row twice, within these limits.
constexpr int kBagsForEachRow = 2;
constexpr int kMostBags = 10;

}  // namespace

std::vector<BinaryFit> fit_bagged(const WeightedFits& svm, std::span<const Cell> path) {
  std::vector majority = svm.rows_of(-1);
  const double wanted = std::round((length(svm.signs) - length(majority)) / svm.settings->balance);
  if (wanted >= length(majority)) return svm.plain(path);
  const int size = std::max(1, static_cast<int>(wanted));
  const int bags = std::min(kMostBags, (kBagsForEachRow * length(majority) + size - 1) / size);

  // Rows are dealt from a shuffled pack, so that no row is in a second bag before every row is in one.
  Random(svm.random).shuffle(majority);
  std::vector<std::vector<BinaryFit>> members(path.size());
  for (int bag = 0, dealt = 0; bag < bags; ++bag) {
    std::vector<double> weights(svm.signs.size());
    for (const int row : svm.rows_of(1)) weights[row] = 1;
    for (int i = 0; i < size; ++i) weights[majority[dealt++ % length(majority)]] = 1;
    for (int cell = 0; BinaryFit& fit : svm.fit(weights, path)) members[cell++].push_back(std::move(fit));
  }
  std::vector<BinaryFit> fits;
  fits.reserve(members.size());
  for (const std::vector<BinaryFit>& each : members) {
    fits.emplace_back(mixture_of(each, std::vector(bags, 1.0 / bags))).real_rows -=
        std::max(0, length(majority) - bags * size);
  }
  return fits;
}

Method bagsvm_method() {
  return {.name = "bagsvm",
          .title = "Bagged SVMs",
          .description = "Averages SVMs that each see all rare rows and another sample of the common ones.",
          .group = "ensembles",
          .references = {"Breiman L (1996). Bagging predictors. Machine Learning 24(2), 123–140."},
          .complexity = 10,
          .learner = variant_learner({.fit = fit_bagged, .paths = 2})};
}

}  // namespace kernel_smote
