#include "validate/folds.hpp"

#include <map>

#include "indexes.hpp"
#include "support/datasets.hpp"
#include "validate/fold_plan.hpp"
#include "validate/rows.hpp"
#include "validate/validation.hpp"

namespace kernel_smote::testing {
namespace {

// For each class, how many rows its fullest fold has over its emptiest. Requires every class in every fold.
Integers unevenness(const LabelledRows& rows, const Folds& folds) {
  std::vector held(rows.classes, Integers(folds.count));
  for (int row = 0; row < length(rows.rows); ++row) ++held[rows.labels[row]][folds.of_row[row]];
  Integers gaps;
  for (const Integers& counts : held) {
    REQUIRE(std::ranges::min(counts) > 0);
    gaps.push_back(std::ranges::max(counts) - std::ranges::min(counts));
  }
  return gaps;
}

Dataset labelled(const Integers& class_sizes) { return clouds(class_sizes, 1, 0, 0); }

TEST_CASE("Stratified folds differ by at most a row in each class and in size") {
  const int seed = GENERATE(range(0, 30));
  Random random(seed);
  Integers sizes(2 + random.below(4));
  for (int& size : sizes) size = 2 + random.below(60);
  const LabelledRows rows = all_rows(labelled(sizes));
  const Folds folds = draw_folds(rows, {}, 5, random);
  CAPTURE(sizes);
  CHECK(folds.count == std::min(5, std::ranges::min(sizes)));
  CHECK(std::ranges::max(unevenness(rows, folds)) <= 1);
  const Integers fold_sizes = tally(folds.of_row, folds.count);
  CHECK(std::ranges::max(fold_sizes) - std::ranges::min(fold_sizes) <= 1);
}

TEST_CASE("Grouped folds keep each group whole, and are still stratified") {
  const int seed = GENERATE(range(0, 20));
  const bool one_class_a_group = seed % 2 == 0;
  Random random(seed);
  Dataset dataset = labelled({240, 60});
  for (const int label : dataset.labels) {
    dataset.groups.push_back(one_class_a_group && label == 1 ? 100 + random.below(20) : random.below(80));
  }
  const LabelledRows rows = all_rows(dataset);
  const Folds folds = draw_folds(rows, dataset.groups, 5, random);
  CAPTURE(seed);
  CHECK(folds.count == 5);
  std::map<int, int> fold_of_group;
  for (const int row : rows.rows) fold_of_group[dataset.groups[row]] = folds.of_row[row];
  CHECK(std::ranges::all_of(
      rows.rows, [&](int row) { return fold_of_group[dataset.groups[row]] == folds.of_row[row]; }));
  CHECK(std::ranges::max(unevenness(rows, folds)) <= 5);
}

TEST_CASE("Outer folds follow the seed and the repeat, unless they are given") {
  Dataset dataset = labelled({40, 10});
  const Integers first = folds_of(dataset, {}, 0);
  CHECK(folds_of(dataset, {}, 0) == first);
  CHECK(folds_of(dataset, {}, 1) != first);
  CHECK(folds_of(dataset, {.seed = 1}, 0) != first);
  dataset.folds = first;
  CHECK(folds_of(dataset, {.seed = 1}, 1) == first);
}

TEST_CASE("The plan lowers the folds for a small class, and names one that is too small") {
  const FoldPlan lowered = plan_folds(labelled({40, 4}), {});
  CHECK(Integers{lowered.folds, lowered.inner_folds} == Integers{4, 3});
  CHECK(lowered.small_classes.empty());

  const FoldPlan refused = plan_folds(labelled({40, 2, 3, 1}), {});
  CHECK(refused.small_classes == Integers{1, 3});
  CHECK(refused.needed == 3);
  CHECK(plan_folds(labelled({40, 3}), {.folds = 2}).needed == 4);
}

TEST_CASE("The plan counts groups, not rows") {
  Dataset dataset = labelled({40, 20});
  for (int row = 0; row < 60; ++row) dataset.groups.push_back(dataset.labels[row] == 1 ? row % 2 : 2 + row);
  const FoldPlan plan = plan_folds(dataset, {});
  CHECK(plan.units == Integers{40, 2});
  CHECK(plan.small_classes == Integers{1});
}

TEST_CASE("The plan names a given fold that lacks a class") {
  Dataset dataset = labelled({30, 10});
  for (int row = 0; row < 40; ++row) dataset.folds.push_back(row % (dataset.labels[row] == 1 ? 2 : 3));
  const FoldPlan plan = plan_folds(dataset, {});
  CHECK(Integers{plan.bad_fold, plan.bad_class} == Integers{2, 1});
}

TEST_CASE("Quotas keep small classes whole, or every class at its share") {
  const Integers sizes{500, 10, 200};
  CHECK(even_quotas(sizes, 100) == Integers{45, 10, 45});
  CHECK(even_quotas(sizes, 2000) == sizes);
  CHECK(proportional_quotas(sizes, 142, 1) == Integers{100, 2, 40});
  CHECK(proportional_quotas(sizes, 145, 5) == Integers{100, 5, 40});
  const LabelledRows rows = all_rows(labelled(sizes));
  CHECK(tally(pick(rows.labels, draw_rows(rows, {}, {7, 10, 3}, Random(0))), 3) == Integers{7, 10, 3});
}

}  // namespace
}  // namespace kernel_smote::testing
