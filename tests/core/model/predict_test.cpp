#include "model/predict.hpp"

#include "indexes.hpp"
#include "random.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

// f(u) = 0.5 + 2 exp(−u²) − exp(−(u − 1)²) + 3 exp(−2(u − 1)²), with u = (second column − 10) / 2.
Model hand_made_model() {
  const Machine machine{.bias = 0.5,
                        .terms = {{.kernel = {.gamma = 1}, .vectors = {0, 1}, .coefficients = {2, -1}},
                                  {.kernel = {.gamma = 2}, .vectors = {1}, .coefficients = {3}}}};
  const Stage stage{
      .encoding = {.columns = {1}, .levels = {-1}, .fill = {12}, .offset = {10}, .scale = {0.5}},
      .outcomes = {0, 1},
      .vectors = {0, 1},
      .machines = {machine}};
  return {.threshold = 3, .stages = {stage}};
}

// Each whole number that a damaged file could get wrong.
std::vector<int*> indexes_in(Model& model) {
  std::vector<int*> found{&model.classes};
  const auto add = [&](Integers& list) { found.insert(found.end(), {&list.front(), &list.back()}); };
  for (Stage& stage : model.stages) {
    add(stage.encoding.columns);
    add(stage.outcomes);
    for (Machine& machine : stage.machines) {
      found.insert(found.end(), {&machine.positive, &machine.negative});
      add(machine.terms[0].vectors);
    }
  }
  return found;
}

TEST_CASE("A model scores by its formula, and calls a row positive above its threshold") {
  const Prediction prediction =
      predict(hand_made_model(), table_of({0, 10, 0, std::nan(""), 0, 1e300}, 2), all_indexes(3));
  CHECK_THAT(prediction.scores,
             all_near({2.5 - std::exp(-1) + 3 * std::exp(-2), 2.5 + 2 * std::exp(-1), 0.5}, 1e-6));
  CHECK(prediction.predicted == Integers{0, 1, 0});
}

TEST_CASE("A row's score does not depend on the rows beside it") {
  const Model model = Study(clouds({60, 20}, 3, 1, 0), quick_search()).train({.method = "blend"}).model;
  const Features many = clouds({1000, 100}, 3, 1, 1).features;
  const Numbers together = predict(model, many, all_indexes(many.rows)).scores;
  for (int row = 0; row < many.rows; row += 73)
    CHECK(predict(model, many, Integers{row}).scores[0] == together[row]);
}

TEST_CASE("A model whose parts do not fit together is refused") {
  CHECK_NOTHROW(check_model(hand_made_model(), 2));
  std::vector damaged(8, hand_made_model());
  damaged[0].stages.clear();
  damaged[1].classes = 3;
  damaged[2].stages[0].encoding.columns = {2};
  damaged[3].stages[0].encoding.scale.clear();
  damaged[4].stages[0].vectors.pop_back();
  damaged[5].stages[0].machines[0].bias = std::nan("");
  damaged[6].stages[0].machines[0].terms[1].coefficients.push_back(1);
  damaged[7].stages[0].machines[0].terms[1].kernel.name = "cosine";
  for (const Model& model : damaged) CHECK(error_code([&] { check_model(model, 2); }) == "bad-model");
}

TEST_CASE("A model with random indexes is refused, or else predicts one of its classes") {
  Settings settings = one_cell(1, 0.1);
  settings.multiclass = GENERATE("ovo", "tree");
  const Study study(clouds({12, 9, 6, 6}, 4, 2, 0), settings);
  const Model whole = study.train({}).model;
  Random random(0);
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Model model = whole;
    const std::vector indexes = indexes_in(model);
    *indexes[random.below(length(indexes))] =
        trial % 10 == 0 ? std::numeric_limits<int>::min() : random.below(12) - 5;
    if (error_code([&] { check_model(model, 4); }) == "bad-model") {
      ++refused;
      continue;
    }
    const Integers predicted = predict(model, study.dataset().features, all_indexes(33)).predicted;
    CHECK((std::ranges::min(predicted) >= 0 && std::ranges::max(predicted) < 4));
  }
  CHECK(refused > 100);
}

}  // namespace
}  // namespace kernel_smote::testing
