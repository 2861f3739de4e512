// What every method must do with every kernel. A new entry in either table is tested here without more ado.

#include "indexes.hpp"
#include "learn/methods.hpp"
#include "model/predict.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

template <class Check>
void for_every_task(const Check& check) {
  for (const std::string& method : method_names()) {
    for (const std::string& kernel : kernel_names()) {
      CAPTURE(method, kernel);
      check(Task{.method = method, .kernel = kernel});
      if (!method_named(method).takes_kernel) break;
    }
  }
}

void check_sound(const FoldResult& result) {
  const Metrics& m = result.metrics;
  CHECK(all_finite(result.scores));
  CHECK(all_finite(result.probabilities));
  CHECK(all_finite(
      Numbers{m.acc, m.gm, m.ms, m.sensitivity, m.specificity, m.precision, m.f1, m.mcc, m.auc, m.ap}));
  CHECK(result.counts.capped_fits == 0);
}

// A one-class machine with one of these encloses a half-space, or nothing in particular, and not the class.
bool can_find_the_class(const Task& task) {
  return task.method != "oneclass" || task.kernel == "gaussian" || task.kernel == "laplacian" ||
         task.kernel == "anova";
}

// Two numeric columns with gaps, and a category.
Dataset untidy_dataset() {
  Dataset dataset = clouds({45, 15}, 2, 1.5, 1);
  for (int cell = 0; cell < 120; cell += 11) dataset.features.values[cell] = std::nan("");
  dataset.features.levels.push_back(4);
  for (int row = 0; row < 60; ++row) dataset.features.values.push_back(row % 3);
  return dataset;
}

TEST_CASE("Contract: results are sound, and the same every time and with any memory") {
  Settings cramped = quick_search();
  cramped.memory_bytes = 0;
  const Study first(untidy_dataset(), quick_search());
  const Study second(untidy_dataset(), cramped);
  for_every_task([&](const Task& task) {
    const FoldResult result = first.evaluate(task);
    check_sound(result);
    CHECK(second.evaluate(task).scores == result.scores);
    for (int i = 0; i < length(result.rows); ++i) CHECK((result.predicted[i] == 1) == (result.scores[i] > 0));
  });
}

TEST_CASE("Contract: a table whose kernel matrix does not fit in memory gives the same scores") {
  Settings settings = one_cell(1, GENERATE(0.3, 300.0));
  settings.calibrates = false;
  const Dataset dataset = clouds({2000, 300}, 3, 2, 0);
  const Numbers roomy = Study(dataset, settings).evaluate({.method = "bks"}).scores;
  settings.memory_bytes = 3e6;
  CHECK(Study(dataset, settings).evaluate({.method = "bks"}).scores == roomy);
}

TEST_CASE("Contract: tasks that share a wide table's splits score as they do alone") {
  const Study study(clouds({20, 10}, 300, 0.4, 0), quick_search());
  const std::vector<Task> tasks{{.method = "bs"},
                                {.method = "bks"},
                                {.method = "svc", .kernel = "anova"},
                                {.fold = 1, .method = "bs"},
                                {.method = "bs", .kernel = "linear"}};
  const std::vector together = study.evaluate_all(tasks);
  for (int i = 0; i < length(tasks); ++i) CHECK(together.at(i).scores == study.evaluate(tasks[i]).scores);
}

TEST_CASE("A model that was fitted on narrowed points has its margin at its own full-width vectors") {
  const Dataset dataset = clouds({20, 10}, 300, 0.1, 0);
  const Stage stage = Study(dataset, one_cell(1e3, 1e-3)).train({.method = "smote"}).model.stages.front();
  const Term& term = stage.machines.front().terms.front();
  const Points vectors =
      pick_points(Points::Map(stage.vectors.data(), length(stage.vectors) / 300, 300), term.vectors);
  const Eigen::ArrayXd scores =
      (gaussian_between(vectors, vectors, 1e-3) * vector_of(term.coefficients)).array() +
      stage.machines.front().bias;
  CHECK_THAT(flattened(scores), all_near(flattened(vector_of(term.coefficients).cwiseSign()), 2e-3));
}

TEST_CASE("Contract: huge kernel values with a high cost do not stall the solver on K*") {
  Settings settings = one_cell(1e3, 0.01);
  settings.calibrates = false;
  const Study study(clouds({190, 110}, 19, 0.5, 0), settings);
  for (int fold = 0; fold < 5; ++fold) check_sound(study.evaluate({.fold = fold, .kernel = "anova"}));
}

TEST_CASE("Contract: changing a test fold's rows leaves that fold's model unchanged") {
  Dataset dataset = untidy_dataset();
  dataset.folds = folds_of(dataset, quick_search(), 0);
  Dataset changed = dataset;
  for (const int row : indexes_where(60, [&](int row) { return dataset.folds[row] == 0; })) {
    changed.labels[row] = 1 - changed.labels[row];
    changed.features.values[row] = 1e6 * row;
    changed.features.values[60 + row] = std::nan("");
    changed.features.values[120 + row] = 3;
  }
  const Study before(dataset, quick_search());
  const Study after(changed, quick_search());
  for_every_task([&](const Task& task) {
    const Trained one = before.fit_fold(task);
    const Trained other = after.fit_fold(task);
    CHECK(numbers_in(one.model) == numbers_in(other.model));
    CHECK(one.out_of_fold.scores == other.out_of_fold.scores);
  });
  CHECK(numbers_in(before.fit_fold({.fold = 1}).model) != numbers_in(after.fit_fold({.fold = 1}).model));
}

TEST_CASE("Contract: labels that say nothing give an AUC near one half") {
  const std::string method = GENERATE(from_range(method_names()));
  CAPTURE(method);
  // A narrow kernel and a high cost would learn any leaked row by heart.
  Settings settings = quick_search();
  settings.gamma = {1};
  constexpr int kDatasets = 8;
  double sum = 0;
  for (int seed = 0; seed < kDatasets; ++seed) {
    sum += cross_validated(Study(clouds({75, 25}, 4, 0, seed), settings), {.method = method}, &Metrics::auc);
  }
  CHECK_THAT(sum / kDatasets, near(0.5, 0.08));
}

TEST_CASE("Contract: a class of three rows is found when it lies apart") {
  const Study study(clouds({30, 3}, 2, 30, 0), quick_search());
  for_every_task([&](const Task& task) {
    const FoldResult result = study.evaluate(task);
    check_sound(result);
    if (can_find_the_class(task)) CHECK(result.metrics.auc == 1);
  });
}

TEST_CASE("Contract: duplicate rows are classified rightly") {
  Dataset dataset = clouds({36, 12}, 2, 0, 0);
  for (int row = 0; row < 48; ++row) {
    dataset.features.values[row] = dataset.labels[row];
    dataset.features.values[48 + row] = row % 2;
  }
  const Study study(dataset, quick_search());
  for_every_task([&](const Task& task) {
    const FoldResult result = study.evaluate(task);
    check_sound(result);
    if (can_find_the_class(task)) CHECK(result.metrics.auc == 1);
    if (task.method != "oneclass") CHECK(result.metrics.gm == 1);
  });
}

TEST_CASE("Contract: rows that are all the same give chance, and a model that passes its own check") {
  Dataset dataset = clouds({18, 6}, 2, 0, 0);
  std::ranges::fill(dataset.features.values, 7);
  const Study study(dataset, quick_search());
  for_every_task([&](const Task& task) {
    const FoldResult result = study.evaluate(task);
    check_sound(result);
    CHECK(result.metrics.auc == 0.5);
    CHECK_NOTHROW(check_model(study.train(task).model, 2));
  });
}

TEST_CASE("Contract: naming the other class positive only turns the scores round") {
  const std::string method = GENERATE(from_range(method_names()));
  CAPTURE(method);
  Dataset dataset = untidy_dataset();
  const Numbers scores = Study(dataset, quick_search()).evaluate({.method = method}).scores;
  for (int& label : dataset.labels) label = 1 - label;
  CHECK_THAT(Study(dataset, quick_search()).evaluate({.method = method}).scores,
             all_near(negated(scores), 1e-6));
}

TEST_CASE("Contract: every method works under every scheme for several classes") {
  Settings settings = quick_search();
  settings.multiclass = GENERATE("ovo", "ova", "tree", "joint");
  const Study study(clouds({30, 15, 9}, 3, 8, 0), settings);
  for (const std::string& method : method_names()) {
    CAPTURE(method, settings.multiclass);
    const FoldResult result = study.evaluate({.method = method});
    check_sound(result);
    if (method != "oneclass") CHECK(result.metrics.gm == 1);
    CHECK_NOTHROW(check_model(study.train({.method = method}).model, 3));
  }
}

}  // namespace
}  // namespace kernel_smote::testing
