#include "explain/importance.hpp"

#include <algorithm>

#include "indexes.hpp"
#include "model/predict.hpp"
#include "stats/metrics.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// AUC does not depend on the class balance, so leaving out rows of the large classes only adds a little
// noise.
constexpr int kMostShuffledRows = 4000;
constexpr int kShuffles = 3;

Features features_of(const Features& features, std::span<const int> rows) {
  Features part{.rows = length(rows), .levels = features.levels, .values = {}};
  for (int column = 0; column < length(features.levels); ++column) {
    for (const int row : rows) part.values.push_back(features.column(column)[row]);
  }
  return part;
}

}  // namespace

std::vector<double> permutation_importance(const Model& model, const Features& features,
                                           const LabelledRows& held_out, Random random,
                                           const Progress& progress) {
  const LabelledRows used =
      subset(held_out,
             draw_rows(held_out, {}, even_quotas(tally(held_out.labels, held_out.classes), kMostShuffledRows),
                       random.stream(0)));
  Features shuffled = features_of(features, used.rows);
  const std::vector rows = all_indexes(shuffled.rows);
  const auto auc = [&] {
    return score(used.labels, predict(model, shuffled, rows), used.classes).metrics.auc;
  };
  const double intact = auc();
  std::vector<double> falls(features.levels.size());
  for (int column = 0; column < length(falls); ++column) {
    const auto cells = shuffled.values.begin() + static_cast<std::ptrdiff_t>(column) * shuffled.rows;
    const std::vector original(cells, cells + shuffled.rows);
    for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
      std::vector mixed = original;
      random.shuffle(mixed);
      std::ranges::copy(mixed, cells);
      falls[column] += (intact - auc()) / kShuffles;
    }
    std::ranges::copy(original, cells);
    progress((column + 1.0) / length(falls));
  }
  return falls;
}

}  // namespace kernel_smote
