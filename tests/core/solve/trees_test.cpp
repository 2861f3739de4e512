#include "solve/trees/boosting.hpp"
#include "support/checks.hpp"

namespace kernel_smote::testing {
namespace {

constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

Features one_column(const Numbers& cells, int levels = 0) {
  return {.rows = length(cells), .levels = {levels}, .values = cells};
}

Numbers forest_scores(const BoostedTrees& trees, const Features& features) {
  Numbers scores(features.rows, trees.bias);
  add_forest_scores(trees.forest, features, all_indexes(features.rows), scores);
  return scores;
}

// One tree of two leaves, with the whole Newton step, on `copies` of the rows.
BoostedTrees stump(const Numbers& cells, const Integers& labels, int levels = 0, int copies = 1) {
  Numbers all_cells;
  LabelledRows rows{.rows = all_indexes(copies * length(cells)), .labels = {}};
  for (int copy = 0; copy < copies; ++copy) {
    append_to(all_cells, cells);
    append_to(rows.labels, labels);
  }
  const BoostingPlan plan{
      .shape = {.leaves = 2, .least_rows = 1, .rate = 1}, .row_share = 1, .most_rounds = 1};
  const std::vector<Partition> parts{{.train = rows.rows, .test = {}}};
  return boost_trees(one_column(all_cells, levels), rows, parts, plan, Random(0));
}

// A number with gaps, a category with gaps and unknown levels, and noise. The class is `noise` times flipped.
Dataset mixed_table(int rows, double noise) {
  Random random(3);
  Dataset table;
  table.features = {.rows = rows, .levels = {0, 6, 0}, .values = Numbers(3 * rows)};
  for (int row = 0; row < rows; ++row) {
    const double number = random.below(10) == 0 ? kGap : random.uniform();
    const double level = random.below(10) == 0 ? kGap : random.below(7) - 1;
    table.features.values[row] = number;
    table.features.values[rows + row] = level;
    table.features.values[2 * rows + row] = random.uniform();
    table.labels.push_back(
        static_cast<int>(((number > 0.6) != (level == 1 || level == 4)) != (random.uniform() < noise)));
  }
  return table;
}

// With balanced classes every row starts at a slope of ±½ and a curvature of ¼. So a pure leaf of n rows has
// the value (n/2) / (n/4 + 2): 0.4 for two rows.
TEST_CASE("A stump splits between the classes, and takes the step worked by hand") {
  const BoostedTrees trees = stump({1, 2, 4, 8}, {0, 0, 1, 1});
  CHECK_THAT(forest_scores(trees, one_column({-1e300, 2.9, 3.1, 1e300})),
             all_near({-0.4, -0.4, 0.4, 0.4}, 1e-6));
}

TEST_CASE("A stump learns which way a gap goes, and sends one that it never met with most rows") {
  const Features probes = one_column({kGap, 1, 9});
  CHECK_THAT(forest_scores(stump({1, kGap, 8, 9}, {0, 0, 1, 1}), probes), all_near({-0.4, -0.4, 0.4}, 1e-6));
  CHECK_THAT(forest_scores(stump({1, 2, kGap, 9}, {0, 0, 1, 1}), probes), all_near({0.4, -0.4, 0.4}, 1e-6));
  CHECK_THAT(forest_scores(stump({5, 5, kGap, kGap}, {0, 0, 1, 1}), probes),
             all_near({0.4, -0.4, -0.4}, 1e-6));
  const Numbers mostly_low = forest_scores(stump({1, 2, 3, 9}, {0, 0, 0, 1}), probes);
  const Numbers mostly_high = forest_scores(stump({1, 7, 8, 9}, {0, 1, 1, 1}), probes);
  CHECK((mostly_low[0] == mostly_low[1] && mostly_low[1] < mostly_low[2]));
  CHECK((mostly_high[0] == mostly_high[2] && mostly_high[1] < mostly_high[2]));
}

TEST_CASE("A stump groups a category's levels and gaps whatever their order") {
  const BoostedTrees trees = stump({0, 1, 2, 3, 4, kGap}, {1, 0, 1, 0, 0, 1}, 6, 8);
  // 24 rows a side give 12 / (6 + 2).
  CHECK_THAT(forest_scores(trees, one_column({0, 1, 2, 3, 4, kGap}, 6)),
             all_near({1.5, -1.5, 1.5, -1.5, -1.5, 1.5}, 1e-6));
  const Numbers unseen = forest_scores(trees, one_column({5, -1}, 6));
  CHECK(unseen[0] == unseen[1]);
}

TEST_CASE("Bins keep the order of a column's numbers, and a crowded value leaves bins for the rest") {
  Numbers cells(3000, 0);
  for (int row = 0; row < 300; ++row) cells[row] = std::pow(-1.2, row);
  const BinnedColumn binned = binned_columns(one_column(cells), all_indexes(3000), 64).at(0);
  CHECK((binned.bins() > 48 && binned.bins() <= 65));
  for (int row = 0; row <= 300; ++row) {
    CHECK(binned.cells[row] == std::ranges::lower_bound(binned.edges, cells[row]) - binned.edges.begin());
  }
  CHECK(binned_columns(one_column({7, 7, 7}), all_indexes(3), 64).empty());
}

TEST_CASE("Boosted trees learn an interaction, stop early, and score raw cells as they scored the bins") {
  const Dataset table = mixed_table(600, 0.1);
  const Integers train = indexes_where(600, [](int row) { return row % 3 != 0; });
  const Integers held_out = indexes_where(600, [](int row) { return row % 3 == 0; });
  const std::vector<Partition> parts{{.train = train, .test = held_out}};
  const BoostedTrees trees = boost_trees(table.features, {.rows = all_indexes(600), .labels = table.labels},
                                         parts, boosting_plan(600, 3), Random(0));
  const Numbers scores = forest_scores(trees, table.features);
  CHECK_THAT(pick(scores, held_out), all_near(trees.held_out.at(0), 1e-4));
  CHECK((trees.rounds > 20 && trees.rounds < 300));
  const Integers truth = mixed_table(600, 0).labels;
  CHECK(std::ranges::count_if(held_out, [&](int row) { return (scores[row] > 0) == (truth[row] == 1); }) >
        190);

  CHECK(is_sound(trees.forest, 3));
  CHECK_FALSE(is_sound(trees.forest, 1));
  Forest looped = trees.forest;
  looped.left[1] = 1;
  CHECK_FALSE(is_sound(looped, 3));
}

TEST_CASE("The model of several parts is the mean of theirs") {
  const Dataset table = mixed_table(200, 0.1);
  const LabelledRows rows{.rows = all_indexes(200), .labels = table.labels};
  const std::vector<Partition> parts{
      {.train = all_indexes(120), .test = {}},
      {.train = indexes_where(200, [](int row) { return row >= 80; }), .test = {}}};
  const BoostingPlan plan{.row_share = 1, .columns = 3, .most_rounds = 15};
  const auto scores = [&](std::span<const Partition> some) {
    return forest_scores(boost_trees(table.features, rows, some, plan, Random(0)), table.features);
  };
  Numbers mean = scores(std::span(parts).first(1));
  std::ranges::transform(mean, scores(std::span(parts).last(1)), mean.begin(),
                         [](double a, double b) { return (a + b) / 2; });
  CHECK_THAT(scores(parts), all_near(mean, 1e-6));
}

}  // namespace
}  // namespace kernel_smote::testing
