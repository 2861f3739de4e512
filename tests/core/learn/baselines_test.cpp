#include "explain/effects_summary.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"
#include "stats/metric_shift.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

// The odds of class 1 double with every 100 of the first column, and are three times as high at level 0 of
// the second as at its commonest level, 1. The third is a flag, 0 or 5, that halves them.
Dataset known_odds(int rows) {
  Random random(4);
  Dataset dataset;
  dataset.features = {.rows = rows, .levels = {0, 2, 0}, .values = Numbers(3 * rows)};
  for (int row = 0; row < rows; ++row) {
    const double number = dataset.features.values[row] = 1000 + 350 * random.uniform();
    const double level = dataset.features.values[rows + row] = random.below(3) == 0 ? 0 : 1;
    const double flag = dataset.features.values[2 * rows + row] = 5 * random.below(2);
    const double odds = std::exp2((number - 1300) / 100) * (level == 0 ? 3 : 1) * (flag == 5 ? 0.5 : 1);
    dataset.labels.push_back(random.uniform() < odds / (1 + odds) ? 1 : 0);
  }
  return dataset;
}

TEST_CASE("Logistic regression finds the odds ratios that made the rows, in the columns' own units") {
  const Trained trained = Study(known_odds(6000), {.inner_folds = 2}).train({.method = "logistic"});
  const std::vector effects = summarise_effects(std::vector{trained.tuning.front().effects}, 10);
  REQUIRE(effects.size() == 3);
  CHECK((effects[0].column == 0 && effects[0].step == 100));
  CHECK_THAT(effects[0].value, near(2, 0.15));
  CHECK((effects[1].column == 1 && effects[1].level == 0 && effects[1].against == 1));
  CHECK_THAT(effects[1].value, near(3, 0.35));
  CHECK((effects[2].column == 2 && effects[2].step == 5));
  CHECK_THAT(effects[2].value, near(0.5, 0.06));

  // They are the model's own, exactly.
  const Features probes{.rows = 3, .levels = {0, 2, 0}, .values = {1000, 1100, 1000, 1, 1, 0, 0, 0, 0}};
  const Numbers scores = predict(trained.model, probes, all_indexes(3)).scores;
  CHECK_THAT(std::exp(scores[1] - scores[0]), near(effects[0].value, 1e-4));
  CHECK_THAT(std::exp(scores[2] - scores[0]), near(effects[1].value, 1e-4));
}

TEST_CASE("Effects are averaged over fits, where an entry that a fit lacks counts as none") {
  const std::vector<Effects> fits{
      {.kind = Effects::kWeight, .columns = {0, 2}, .levels = {-1, -1}, .values = {0.4, 0.6}},
      {.kind = Effects::kWeight, .columns = {2}, .levels = {-1}, .values = {1}}};
  const std::vector effects = summarise_effects(fits, 5);
  REQUIRE(effects.size() == 2);
  CHECK_THAT((Numbers{effects[0].value, effects[0].low, effects[0].high}), all_near({0.8, 0.6, 1}));
  CHECK_THAT((Numbers{effects[1].value, effects[1].low, effects[1].high}), all_near({0.2, 0, 0.4}));
  CHECK(summarise_effects(fits, 1).front().column == 2);
}

TEST_CASE("A tuned threshold follows the metric") {
  const Numbers scores{1, 2, 3, 4, 5, 6, 7, 8};
  const Numbers signs{-1, -1, -1, 1, -1, -1, -1, 1};
  // Calling the last row alone gets seven right. The least recall is best, at ½, from 3.5 to 7.5.
  CHECK(best_shift_for("acc", scores, signs) == -7.5);
  CHECK(best_shift_for("f1", scores, signs) == -7.5);
  CHECK(best_shift_for("ms", scores, signs) == -5.5);
}

TEST_CASE("Trees learn a pattern that no line can, whether their inner models are averaged or refitted") {
  Dataset dataset = clouds({300, 100}, 2, 0, 0);
  for (int row = 0; row < 400; ++row) {
    dataset.labels[row] = static_cast<int>(std::abs(dataset.features.values[row]) < 0.8 &&
                                           std::abs(dataset.features.values[400 + row]) < 0.8);
  }
  const Study study(dataset, {.inner_folds = GENERATE(2, 3)});
  CHECK(study.evaluate({.method = "trees"}).metrics.gm > 0.93);
  CHECK(study.evaluate({.method = "logistic"}).metrics.auc < 0.7);
}

TEST_CASE("A baseline that workers share ends as it does alone") {
  const auto [method, sizes] = GENERATE(table<std::string, Integers>(
      {{"trees", {2800, 300}}, {"trees", {60, 40, 20}}, {"logistic", {90, 30}}}));
  const Study study(clouds(sizes, 3, 1, 0), {.inner_folds = 3});
  const Task task{.fold = Task::kAllRows, .method = method};
  std::vector<Round> done(1);
  for (int index = 0; index < 2; ++index)
    append_to(done[0], study.run_share(task, {}, {.index = index, .of = 2}));
  REQUIRE(done[0].size() == 3);
  const Trained shared = study.train_after(task, done);
  const Trained alone = study.train(task);
  CHECK(numbers_in(shared.model) == numbers_in(alone.model));
  CHECK(shared.out_of_fold.scores == alone.out_of_fold.scores);
  CHECK_NOTHROW(check_model(shared.model, 3));
}

TEST_CASE("A model whose weights or trees do not fit its columns is refused") {
  const Study study(known_odds(200), {.inner_folds = 2});
  Model linear = study.train({.method = "logistic"}).model;
  linear.stages[0].machines[0].weights.pop_back();
  CHECK(error_code([&] { check_model(linear, 3); }) == "bad-model");
  Model trees = study.train({.method = "trees"}).model;
  CHECK_NOTHROW(check_model(trees, 3));
  trees.stages[0].machines[0].forest.leaves.pop_back();
  CHECK(error_code([&] { check_model(trees, 3); }) == "bad-model");
}

}  // namespace

}  // namespace kernel_smote::testing
