#include "explain/reasons.hpp"

#include <cmath>

#include "indexes.hpp"
#include "model/predict.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

// f(x) = (x₀ + 2x₁ + 1)², which ignores its third column.
Model squared_sum() {
  const Term term{.kernel = {.name = "polynomial", .gamma = 1, .degree = 2, .coef0 = 1},
                  .vectors = {0},
                  .coefficients = {1}};
  const Stage stage{
      .encoding = {.columns = {0, 1}, .levels = {-1, -1}, .fill = {0, 0}, .offset = {0, 0}, .scale = {1, 1}},
      .outcomes = {0, 1},
      .vectors = {1, 2},
      .machines = {{.terms = {term}}}};
  return {.stages = {stage}};
}

TEST_CASE("Reasons are Shapley values where columns interact in pairs") {
  // f(0, 0) = 1, f(1, 0) = 4, f(0, 3) = 49 and f(1, 3) = 64. So x₀ adds (3 + 15) / 2 and x₁ (48 + 60) / 2.
  const Reasons reasons = reasons_for(squared_sum(), table_of({1, 3, 7, -1, 0, 7}, 3), Numbers{0, 0, 0}, 3);
  CHECK(reasons.columns == Integers{1, 0, -1, 0, -1, -1});
  CHECK_THAT(reasons.effects, all_near({54, 9, 0, -1, 0, 0}, 1e-9));
}

TEST_CASE("Reasons for one of several classes are about that class") {
  const Dataset dataset = clouds({40, 40, 40}, 4, 4, 0);
  const Model model = Study(dataset, one_cell(1, 0.1)).train({.method = "svc"}).model;
  const Features rows = table_of({5, 0, 0, 1, 0, 5, 0, 1, 0, 0, 5, 1}, 4);
  const Reasons reasons = reasons_for(model, rows, typical_row(dataset.features), 1);
  CHECK(reasons.columns == Integers{0, 1, 2});
  for (const double effect : reasons.effects) CHECK(effect > 0);
}

TEST_CASE("The typical row has each number's median and each category's commonest level") {
  const double gap = std::nan("");
  Features features = table_of({9, 2, gap, gap, 1, gap, 1, 2, gap, 1000, 0, gap}, 3);
  features.levels[1] = 3;
  const Numbers typical = typical_row(features);
  CHECK(Numbers{typical[0], typical[1]} == Numbers{9, 2});
  CHECK(std::isnan(typical[2]));
}

}  // namespace
}  // namespace kernel_smote::testing
