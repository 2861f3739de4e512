#include "indexes.hpp"
#include "model/predict.hpp"
#include "random.hpp"
#include "support/datasets.hpp"
#include "validate/fold_plan.hpp"

namespace kernel_smote::testing {
namespace {

template <class Item>
Item one_of(const std::vector<Item>& choices, Random& random) {
  return choices[random.below(length(choices))];
}

// Small and awkward: tiny classes, gaps, repeated values, outliers, and groups that mix classes.
Dataset awkward_dataset(Random& random) {
  Integers sizes(one_of<int>({2, 2, 3, 5}, random));
  for (int& size : sizes) size = 3 + random.below(one_of<int>({2, 10, 40}, random));
  Dataset dataset =
      clouds(sizes, 1 + random.below(6), one_of<double>({0, 2, 20}, random), random.below(1000));
  const double odd_share = one_of<double>({0, 0.05, 0.7}, random);
  for (double& cell : dataset.features.values) {
    if (random.uniform() < odd_share) cell = one_of<double>({std::nan(""), 0, 0, 1, 1e4}, random);
  }
  if (random.below(3) == 0) {
    const int groups = 3 + random.below(dataset.features.rows);
    dataset.groups.resize(dataset.features.rows);
    for (int& group : dataset.groups) group = random.below(groups);
  }
  return dataset;
}

Settings random_settings(Random& random) {
  return {.folds = 2 + random.below(5),
          .inner_folds = 2 + random.below(3),
          .seed = random.below(1000),
          .c = {one_of<double>({1e-3, 1}, random), one_of<double>({10, 1e3, kInfinity}, random)},
          .nu = {0.01, one_of<double>({0.5, 1}, random)},
          .gamma = {one_of<double>({1e-3, 0.1}, random), one_of<double>({0.01, 1}, random)},
          .dimension_rule = one_of<std::string>({"fixed", "full", "auto"}, random),
          .dimensions = one_of<int>({1, 10, 500}, random),
          .neighbours = one_of<int>({1, 5, 100}, random),
          .danger_neighbours = one_of<int>({1, 10, 100}, random),
          .balance = one_of<double>({0.01, 0.5, 1, 1}, random),
          .metric = std::string(search_metrics()[random.below(length(search_metrics()))].name),
          .multiclass = one_of<std::string>({"ovo", "ova", "tree"}, random),
          .max_train = one_of<int>({0, 0, 25}, random),
          .memory_bytes = one_of<double>({0, 1e9}, random)};
}

TEST_CASE("Small awkward studies are refused by the fold plan, or run to the end with finite scores") {
  const int seed = GENERATE(range(0, 150));
  Random random(seed);
  const Dataset dataset = awkward_dataset(random);
  const Study study(dataset, random_settings(random));
  const FoldPlan plan = plan_folds(dataset, study.settings());
  if (!plan.small_classes.empty()) {
    CHECK(plan.units[plan.small_classes[0]] < plan.needed);
    return;
  }
  const Task task{.repeat = random.below(3),
                  .fold = random.below(plan.folds),
                  .method = one_of(method_names(), random),
                  .kernel = one_of(kernel_names(), random)};
  CAPTURE(seed, task.method, task.kernel);
  const FoldResult result = study.evaluate(task);
  CHECK(all_finite(result.scores));
  CHECK(result.counts.capped_fits == 0);
  CHECK_NOTHROW(check_model(study.train(task).model, length(dataset.features.levels)));
}

}  // namespace
}  // namespace kernel_smote::testing
