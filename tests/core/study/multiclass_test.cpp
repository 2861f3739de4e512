#include "learn/hierarchy.hpp"
#include "support/datasets.hpp"
#include "support/reference.hpp"
#include "validate/rows.hpp"

namespace kernel_smote::testing {
namespace {

using Branches = std::vector<Integers>;

Settings tree_of(const Integers& hierarchy) {
  Settings settings = quick_search();
  settings.multiclass = "tree";
  settings.hierarchy = hierarchy;
  return settings;
}

TEST_CASE("Both flat schemes score as scikit-learn's do") {
  Settings settings = one_cell(10, 0.1);
  settings.multiclass = GENERATE("ovo", "ova");
  const FoldResult result = Study(reference_dataset("four"), settings).evaluate({.method = "svc"});
  CHECK_THAT(result.scores, all_near(reference("machines", settings.multiclass + ".scores").all, 0.01));
  if (settings.multiclass == "ovo")
    CHECK(result.predicted == reference("machines", "ovo.predicted").integers());
}

TEST_CASE("Sampling balances each two-class problem on its own") {
  Settings settings = one_cell(1, 0.1);
  const auto synthetic_rows = [&] {
    return Study(clouds({40, 20, 10}, 3, 1, 0), settings).train({.method = "smote"}).tuning[0].synthetic_rows;
  };
  CHECK(synthetic_rows() == (40 - 20) + (40 - 10) + (20 - 10));
  settings.multiclass = "ova";
  CHECK(synthetic_rows() == (40 - 30) + (50 - 20) + (60 - 10));
}

TEST_CASE("A class that is never found does not make the search give up on the others") {
  // Three classes lie apart. The fourth is a handful of rows inside the first, so every cell has a GM of 0.
  Dataset dataset = clouds({100, 60, 40}, 3, 6, 0);
  dataset.classes = 4;
  for (int moved = 0; moved < 5; ++moved) *std::ranges::find(dataset.labels, 0) = 3;
  const Study study(dataset, {.c = {1e-3, 1}, .gamma = {1e-3, 0.1}});
  CHECK(study.evaluate({.method = "svc"}).metrics.recalls == Numbers{1, 1, 1, 0});
}

TEST_CASE("A tree built from the rows joins the nearest classes first") {
  Dataset dataset;
  dataset.features = table_of({0, 100, 1, 104, 20}, 1);
  dataset.classes = 5;
  dataset.labels = {0, 1, 2, 3, 4};
  std::vector<Branches> stages;
  for (const StagePlan& plan : plan_stages(tree_of({}), dataset.features, all_rows(dataset))) {
    stages.push_back(plan.branches);
  }
  CHECK(stages == std::vector<Branches>{{{0, 2, 4}, {1, 3}}, {{0, 2}, {4}}, {{1}, {3}}, {{0}, {2}}});
}

TEST_CASE("A given tree trains each stage on its own rows, and only the predicted class scores above 0") {
  // The root holds class 0 and a group of classes 1, 2 and 3.
  const Study study(clouds({30, 24, 18, 12}, 4, 6, 0), tree_of({5, 4, 4, 4, 5, -1}));
  const FoldResult result = study.evaluate({.method = "weighted"});
  REQUIRE(result.tuning.size() == 2);
  CHECK(result.tuning[0].outcomes == Branches{{0}, {1, 2, 3}});
  CHECK(result.tuning[1].outcomes == Branches{{1}, {2}, {3}});
  CHECK(Integers{result.tuning[0].real_rows, result.tuning[1].real_rows} == Integers{56, 36});
  CHECK(result.metrics.gm == 1);
  for (int cell = 0; const double score : result.scores) {
    CHECK((score > 0) == (result.predicted[cell / 4] == cell % 4));
    ++cell;
  }
}

TEST_CASE("A hierarchy that is not one tree over all classes is refused") {
  const Integers hierarchy = GENERATE(Integers{3, 3, -1, -1}, Integers{3, 3, 4, 4, 3}, Integers{1, 3, 3, -1},
                                      Integers{3, 3, 9, -1}, Integers{-1, -1});
  const Study study(clouds({9, 9, 9}, 3, 1, 0), tree_of(hierarchy));
  CHECK(error_code([&] { return study.evaluate({}); }) == "bad-settings");
}

}  // namespace
}  // namespace kernel_smote::testing
