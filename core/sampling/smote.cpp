#include "sampling/smote.hpp"

#include <algorithm>

namespace kernel_smote {
namespace {

std::vector<int> minority_rows(std::span<const double> signs) {
  return indexes_where(length(signs), [&](int row) { return signs[row] > 0; });
}

}  // namespace

std::vector<RowKind> row_kinds(const NeighbourSearch& nearest, std::span<const double> signs,
                               int danger_neighbours) {
  const std::vector minority = minority_rows(signs);
  const int m = std::min(danger_neighbours, length(signs) - 1);
  const std::vector neighbours = nearest(minority, all_indexes(length(signs)), m);
  std::vector kinds(signs.size(), RowKind::kMajority);
  for (int i = 0; i < length(minority); ++i) {
    const auto others = std::ranges::count_if(std::span(neighbours).subspan(i * m, m),
                                              [&](int row) { return signs[row] < 0; });
    if (others == m) {
      kinds[minority[i]] = RowKind::kNoise;
    } else {
      kinds[minority[i]] = 2 * others >= m ? RowKind::kDanger : RowKind::kSafe;
    }
  }
  return kinds;
}

Sample smote(const NeighbourSearch& nearest, std::span<const double> signs, const SmoteOptions& options,
             Random random) {
  Sample sample;
  if (options.count <= 0) return sample;
  const std::vector minority = minority_rows(signs);
  std::vector<int> seeds;
  if (options.borderline) {
    const std::vector kinds = row_kinds(nearest, signs, options.danger_neighbours);
    seeds = indexes_where(length(kinds), [&](int row) { return kinds[row] == RowKind::kDanger; });
    sample.no_danger = seeds.empty();
    sample.few_neighbours = options.danger_neighbours >= length(signs);
  }
  if (seeds.empty()) seeds = minority;
  sample.few_neighbours |= options.neighbours >= length(minority);

  // A lone minority row has no neighbour, and is repeated.
  const int k = std::clamp(length(minority) - 1, 1, options.neighbours);
  const std::vector partners = minority.size() > 1 ? nearest(seeds, minority, k) : minority;
  for (int made = 0; made < options.count; ++made) {
    const int seed = random.below(length(seeds));
    const int partner = partners[seed * k + random.below(k)];
    sample.mixtures.push_back({.from = seeds[seed], .to = partner, .step = random.uniform()});
  }
  return sample;
}

}  // namespace kernel_smote
