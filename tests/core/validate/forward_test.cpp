#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "indexes.hpp"
#include "random.hpp"
#include "validate/fold_plan.hpp"
#include "validate/rows.hpp"
#include "validate/validation.hpp"

namespace kernel_smote {
namespace {

// Rows in no order, on `moments` different times, of `subjects` groups if that is above 0.
Dataset timed_rows(int rows, int classes, int moments, int subjects, Random random) {
  Dataset dataset;
  dataset.classes = classes;
  for (int row = 0; row < rows; ++row) {
    dataset.labels.push_back(random.uniform() < 0.7 ? 0 : 1 + random.below(classes - 1));
    dataset.times.push_back(random.below(moments));
    if (subjects > 0) dataset.groups.push_back(random.below(subjects));
  }
  return dataset;
}

void check_looks_forward(const Dataset& dataset, const LabelledRows& part, const Partitions& partitions) {
  REQUIRE(partitions.count >= 1);
  double last_tested = -1;
  for (int period = 0; period < partitions.count; ++period) {
    const LabelledRows train = subset(part, partitions.at(period).train);
    const LabelledRows test = subset(part, partitions.at(period).test);
    REQUIRE(std::ranges::min(tally(train.labels, part.classes)) > 0);
    REQUIRE(std::ranges::min(tally(test.labels, part.classes)) > 0);
    const auto [first, last] = std::ranges::minmax(pick(dataset.times, test.rows));
    CHECK(std::ranges::max(pick(dataset.times, train.rows)) < first);
    CHECK(std::exchange(last_tested, last) < first);
    if (dataset.groups.empty()) continue;
    const std::vector trained = pick(dataset.groups, train.rows);
    const std::set<int> seen(trained.begin(), trained.end());
    CHECK(std::ranges::none_of(test.rows, [&](int row) { return seen.contains(dataset.groups[row]); }));
  }
}

TEST_CASE(
    "In time order, no training row is as late as its test rows or shares their group, at either level") {
  for (int seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    const int moments = std::array{5, 30, 100000}[seed % 3];
    const int subjects = std::array{0, 40, 600}[seed / 3 % 3];
    const Dataset dataset = timed_rows(400, 2 + seed % 2, moments, subjects, Random(seed));
    const LabelledRows all = all_rows(dataset);
    const Partitions outer = outer_partitions(dataset, {}, 0);
    check_looks_forward(dataset, all, outer);
    // Of five times, two go to training and tuning. Groups that span them all may cost a third.
    CHECK(outer.count >= (moments > 5 ? 5 : 3 - static_cast<int>(subjects == 40)));
    for (int fold = 0; fold < outer.count; ++fold) {
      const LabelledRows training = subset(all, outer.at(fold).train);
      check_looks_forward(dataset, training, inner_partitions(dataset, {}, training, Random(0)));
    }
  }
}

Dataset in_file_order(int rows, bool (*is_rare)(int)) {
  Dataset dataset;
  for (int row = 0; row < rows; ++row) {
    dataset.labels.push_back(static_cast<int>(is_rare(row)));
    dataset.times.push_back(row);
  }
  return dataset;
}

TEST_CASE("Five periods of 120 rows follow a first sixth that is only trained on") {
  const FoldPlan plan = plan_folds(in_file_order(120, [](int row) { return row % 4 == 0; }), {});
  CHECK(plan.training_rows == std::vector{20, 40, 60, 80, 100});
  CHECK(plan.test_rows == std::vector(5, 20));
  CHECK(plan.first_tested == std::vector{20, 40, 60, 80, 100});
  CHECK(plan.last_tested == std::vector{39, 59, 79, 99, 119});
}

TEST_CASE("A class that starts late moves the periods, and one that comes last leaves none") {
  const Dataset late = in_file_order(200, [](int row) { return row >= 110 && row % 3 == 0; });
  CHECK(plan_folds(late, {}).folds == 5);
  check_looks_forward(late, all_rows(late), outer_partitions(late, {}, 0));
  CHECK(plan_folds(in_file_order(200, [](int row) { return row >= 170; }), {}).folds == 0);
}

TEST_CASE("Rows of fold -1 are never tested, and in time order none at the time of the test is trained on") {
  Dataset dataset = in_file_order(12, [](int row) { return row % 2 == 0; });
  dataset.folds = {-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0};
  dataset.times[7] = 8;
  const Partitions outer = outer_partitions(dataset, {}, 0);
  REQUIRE(outer.count == 1);
  CHECK(outer.at(0).train == all_indexes(7));
  CHECK(outer.at(0).test == std::vector{8, 9, 10, 11});
  dataset.times.clear();
  CHECK(outer_partitions(dataset, {}, 0).at(0).train == all_indexes(8));
}

}  // namespace
}  // namespace kernel_smote
