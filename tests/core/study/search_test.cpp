#include <functional>
#include <tuple>

#include "indexes.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

StageTuning tune(const Dataset& dataset, Settings settings, const std::string& method, bool exhaustive) {
  settings.exhaustive = exhaustive;
  return Study(dataset, settings).fit_fold({.method = method}).tuning[0];
}

TEST_CASE("Pruned and exhaustive searches choose equally good cells") {
  const int seed = GENERATE(0, 1, 2);
  const Dataset dataset = clouds({80, 25}, 3, 1.5 + 0.5 * seed, seed);
  for (const char* method : {"svc", "weighted", "bs", "bks", "blend"}) {
    CAPTURE(seed, method);
    const StageTuning pruned = tune(dataset, {}, method, false);
    const StageTuning whole = tune(dataset, {}, method, true);
    CHECK(all_finite(whole.scores));
    CHECK_FALSE(all_finite(pruned.scores));
    Numbers best = whole.scores;
    std::ranges::sort(best, std::greater{});
    best.resize(std::string(method) == "blend" ? 10 : 1);
    CHECK_THAT(pick(whole.scores, whole.chosen), all_near(best));
    CHECK_THAT(pick(whole.scores, pruned.chosen), all_near(best));
  }
}

TEST_CASE("Pruning is exact for every metric") {
  const Dataset dataset = clouds({60, 20}, 3, 1.5, 0);
  Numbers bests;
  for (const NamedMetric& metric : search_metrics()) {
    const Settings settings{.c = {0.1, 1, 10}, .gamma = {0.1, 1, 10}, .metric = std::string(metric.name)};
    CAPTURE(settings.metric);
    const Numbers scores = tune(dataset, settings, "weighted", true).scores;
    CHECK_THAT(scores[tune(dataset, settings, "weighted", false).chosen[0]], near(std::ranges::max(scores)));
    CHECK(std::ranges::count(bests, std::ranges::max(scores)) == 0);
    bests.push_back(std::ranges::max(scores));
  }
}

TEST_CASE("Pruning is exact where narrow kernels leave many rows out of reach") {
  const Integers sizes = GENERATE(Integers{60, 25}, Integers{40, 25, 20});
  const Dataset dataset = clouds(sizes, 3, 2, 0);
  for (const char* metric : {"gm", "ms", "acc", "f1"}) {
    CAPTURE(sizes, metric);
    const Settings settings{.c = {1, 100}, .gamma = {20, 30, 50, 80, 300}, .metric = metric};
    const Numbers scores = tune(dataset, settings, "bs", true).scores;
    CHECK_THAT(scores[tune(dataset, settings, "bs", false).chosen[0]], near(std::ranges::max(scores)));
  }
}

TEST_CASE("Skipping cells changes no score where a fit depends on its start") {
  const Dataset dataset = clouds({60, 30}, 4, 1, GENERATE(0, 1, 2));
  const auto tuned = [&](bool exhaustive) {
    return Study(dataset, {.exhaustive = exhaustive})
        .fit_fold({.method = "weighted", .kernel = "sigmoid"})
        .tuning[0];
  };
  const StageTuning pruned = tuned(false);
  const StageTuning whole = tuned(true);
  const Integers fitted =
      indexes_where(length(pruned.scores), [&](int cell) { return !std::isnan(pruned.scores[cell]); });
  CHECK(fitted.size() < pruned.scores.size());
  CHECK(pick(pruned.scores, fitted) == pick(whole.scores, fitted));
  CHECK(pruned.chosen == whole.chosen);
}

TEST_CASE("Ties go to the smaller C, then the smaller gamma") {
  const bool exhaustive = GENERATE(false, true);
  const StageTuning tuning =
      tune(clouds({40, 15}, 2, 30, 0), {.c = {100, 10}, .gamma = {1, 0.1, 0.5}}, "svc", exhaustive);
  const Cell& chosen = tuning.cells[tuning.chosen[0]];
  CHECK(Numbers{tuning.scores[tuning.chosen[0]], chosen["c"], chosen["gamma"]} == Numbers{1, 10, 0.1});
  CHECK(tuning.on_edge);
}

TEST_CASE("The kernel's own gammas go on down to suit a wide table") {
  const auto least_gamma = [](int columns, const Numbers& gammas) {
    return tune(clouds({9, 6}, columns, 1, 0), {.c = {1}, .gamma = gammas}, "svc", false).cells[0]["gamma"];
  };
  CHECK(least_gamma(1000, {}) == 1e-3);
  CHECK(least_gamma(1001, {}) == 1e-4);
  CHECK(least_gamma(1001, {0.5}) == 0.5);
}

TEST_CASE("The chosen cell is the one refitted") {
  const Dataset dataset = clouds({80, 25}, 3, 1.5, 0);
  const Trained searched = Study(dataset, {.scaling = "standard"}).fit_fold({});
  const Cell& chosen = searched.tuning[0].cells[searched.tuning[0].chosen[0]];
  CHECK(numbers_in(Study(dataset, one_cell(chosen["c"], chosen["gamma"])).fit_fold({}).model) ==
        numbers_in(searched.model));
}

TEST_CASE("Groups stay together in the outer and the inner folds") {
  // Each patient has four identical rows and a label that says nothing.
  const Dataset patients = clouds({140, 60}, 4, 0, 0);
  Dataset dataset;
  Integers cells;
  for (int cell = 0; cell < 4 * length(patients.features.values); ++cell) cells.push_back(cell / 4);
  dataset.features = {.rows = 800, .levels = Integers(4), .values = pick(patients.features.values, cells)};
  const Integers patient_of_row(cells.begin(), cells.begin() + 800);
  dataset.labels = pick(patients.labels, patient_of_row);
  const Settings settings{.c = {10, 100}, .gamma = {3}, .metric = "auc"};
  const auto aucs = [&] {
    const StageTuning inner = tune(dataset, settings, "svc", true);
    return Numbers{cross_validated(Study(dataset, settings), {.method = "svc"}, &Metrics::auc),
                   inner.scores[0]};
  };
  CHECK(std::ranges::min(aucs()) > 0.95);
  dataset.groups = patient_of_row;
  CHECK_THAT(aucs(), all_near({0.5, 0.5}, 0.2));
}

TEST_CASE("Every row is tested once, on the same folds by every method, even when training is capped") {
  Settings settings = quick_search();
  settings.max_train = 30;
  const Study study(clouds({90, 12}, 2, 2, 0), settings);
  Integers tested;
  for (int fold = 0; fold < settings.folds; ++fold) {
    const FoldResult result = study.evaluate({.fold = fold, .method = "bs"});
    CHECK(result.rows == study.evaluate({.fold = fold, .method = "svc", .kernel = "linear"}).rows);
    CHECK(Integers{result.tuning[0].real_rows, result.tuning[0].synthetic_rows} == Integers{30, 26 - 4});
    append_to(tested, result.rows);
  }
  std::ranges::sort(tested);
  CHECK(tested == all_indexes(102));

  const OutOfFold out_of_fold = study.train({}).out_of_fold;
  CHECK(out_of_fold.weights == pick(Numbers{90.0 / 26, 3}, pick(study.dataset().labels, out_of_fold.rows)));
}

TEST_CASE("A hard margin that does not exist is passed over, or refused if it is the only cost") {
  const Task task{.method = "svc", .kernel = "linear"};
  const Dataset overlapping = clouds({60, 30}, 2, 0.5, 0);
  CHECK(error_code([&] { return Study(overlapping, {.c = {kInfinity}}).evaluate(task); }) == "not-separable");
  const FoldResult mixed = Study(overlapping, {.c = {1, kInfinity}, .exhaustive = true}).evaluate(task);
  CHECK(mixed.tuning[0].chosen == Integers{0});
  CHECK(mixed.counts.inseparable_cells == 1);
  CHECK(Study(clouds({60, 30}, 2, 10, 0), {.c = {kInfinity}}).evaluate(task).metrics.gm == 1);
}

TEST_CASE("Progress only rises, from 0 towards 1") {
  Numbers heard{0};
  const Study study(clouds({30, 20, 10}, 3, 2, 0), {.multiclass = "tree"});
  std::ignore = study.evaluate({}, [&](double share) { heard.push_back(share); });
  CHECK(std::ranges::is_sorted(heard));
  CHECK_THAT(heard.back(), near(0.95, 0.05));
}

TEST_CASE("Malformed data, settings and tasks are refused") {
  const Dataset good = clouds({20, 10}, 2, 1, 0);
  std::vector bad_data(4, good);
  bad_data[0].labels[0] = 2;
  bad_data[1].features.values.pop_back();
  bad_data[2].features.values[0] = kInfinity;
  bad_data[3].groups = {1};
  for (const Dataset& dataset : bad_data)
    CHECK(error_code([&] { return Study(dataset, {}); }) == "bad-settings");
  for (const Settings& settings : std::vector<Settings>{{.folds = 1},
                                                        {.c = {}},
                                                        {.c = {0}},
                                                        {.gamma = {-1}},
                                                        {.neighbours = 0},
                                                        {.balance = 2},
                                                        {.degree = {1.5}},
                                                        {.dimension_rule = "some"},
                                                        {.multiclass = "all"},
                                                        {.metric = "luck"}}) {
    CHECK(error_code([&] { return Study(good, settings).evaluate({}); }) == "bad-settings");
  }
  for (const Task& task : std::vector<Task>{{.fold = 5}, {.method = "forest"}, {.kernel = "cosine"}}) {
    CHECK(error_code([&] { return Study(good, {}).evaluate(task); }) == "bad-settings");
  }
}

}  // namespace
}  // namespace kernel_smote::testing
