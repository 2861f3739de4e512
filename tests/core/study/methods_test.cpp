#include "learn/svm/blend.hpp"
#include "learn/svm/granular.hpp"
#include "learn/svm/z_svm.hpp"
#include "model/predict.hpp"
#include "stats/threshold.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

// The reference sample trains on 42 common and 18 rare rows.
FoldResult on_reference(const std::string& method, const Settings& settings,
                        const std::string& kernel = "gaussian") {
  return Study(reference_dataset("two"), settings).evaluate({.method = method, .kernel = kernel});
}

const Numbers& coefficients_of(const Trained& trained) {
  return trained.model.stages[0].machines[0].terms[0].coefficients;
}

TEST_CASE("weighted and oneclass score as LIBSVM does") {
  const std::string method = GENERATE("weighted", "oneclass");
  CHECK_THAT(on_reference(method, one_cell(1, 0.1)).scores,
             all_near(reference("machines", method + ".scores").all, 3e-3));
}

TEST_CASE("Sampling reaches the same counts as imbalanced-learn, at either balance") {
  for (int i = 0; const double balance : {1.0, 0.5}) {
    Settings settings = one_cell(1, 0.1);
    settings.balance = balance;
    const Numbers grown = reference("machines", "smote.counts").row(i);
    for (const char* method : {"smote", "bs", "ks", "bks"}) {
      const StageTuning tuning = on_reference(method, settings).tuning[0];
      CHECK(tuning.real_rows == 60);
      CHECK(tuning.real_rows + tuning.synthetic_rows == grown[0] + grown[1]);
    }
    const Numbers cut = reference("machines", "undersample.counts").row(i++);
    CHECK(on_reference("undersample", settings).tuning[0].real_rows == cut[0] + cut[1]);
  }
}

// At so small a cost, and with the classes balanced, every multiplier is at its bound.
TEST_CASE("Each method's bounds are those of its definition") {
  constexpr double kCost = 1e-4;
  const auto [method, common, rare, weight] =
      GENERATE(table<std::string, int, int, double>({{"weighted", 42, 18, 42.0 / 18},
                                                     {"smote", 42, 42, 1},
                                                     {"undersample", 18, 18, 1},
                                                     {"sdc", 42, 30, 42.0 / 30}}));
  CAPTURE(method);
  Numbers coefficients =
      coefficients_of(Study(reference_dataset("two"), one_cell(kCost, 0.1)).fit_fold({.method = method}));
  std::ranges::sort(coefficients);
  Numbers expected(common, -kCost);
  expected.resize(common + rare, kCost * weight);
  CHECK_THAT(coefficients, all_near(expected, 1e-12));
}

TEST_CASE("Under the linear kernel, sampling in feature space is sampling in input space") {
  const auto [in_features, in_input] =
      GENERATE(table<std::string, std::string>({{"bks", "bs"}, {"ks", "smote"}}));
  Settings settings = one_cell(1, 1);
  settings.dimension_rule = GENERATE("fixed", "full");
  CAPTURE(in_features, settings.dimension_rule);
  CHECK_THAT(on_reference(in_features, settings, "linear").scores,
             all_near(on_reference(in_input, settings, "linear").scores, 0.01));
}

TEST_CASE("The settings of the sampler and of the map take effect") {
  const Settings usual = one_cell(1, 0.1);
  const FoldResult result = on_reference("bks", usual);
  CHECK(result.tuning[0].dimensions == 10);
  std::vector changed(6, usual);
  changed[0].dimensions = 3;
  changed[1].dimension_rule = "auto";
  changed[2].dimension_rule = "full";
  changed[3].neighbours = 2;
  changed[4].danger_neighbours = 3;
  changed[5].seed = 1;
  CHECK(on_reference("bks", changed[0]).tuning[0].dimensions == 3);
  for (const Settings& settings : changed) CHECK(on_reference("bks", settings).scores != result.scores);
}

TEST_CASE("The best shift is the middle of the best stretch, or 0 if that is as good") {
  const Numbers signs{-1, -1, 1, -1, 1};
  const Numbers ones(5, 1);
  CHECK(best_gm_step(Numbers{-9, -7, -5, -3, -1}, ones, signs) == 6);
  CHECK(best_gm_step(Numbers{-9, -7, 1, 3, 5}, ones, signs) == 0);
  CHECK(best_gm_step(Numbers{1, 3, 5, 7, 9}, ones, signs) == -4);
}

TEST_CASE("threshold is svc with its bias moved to the best GM on the out-of-fold scores") {
  const Study study(clouds({90, 15}, 2, 1, 0), one_cell(1, 0.5));
  const Trained plain = study.train({.method = "svc"});
  const Trained moved = study.train({.method = "threshold"});
  const double shift = moved.model.stages[0].machines[0].bias - plain.model.stages[0].machines[0].bias;
  const Numbers signs = problem_of(study.dataset()).signs;
  const auto gm_at = [&](double by) {
    return gm_of_scores(flattened(vector_of(plain.out_of_fold.scores).array() + by), signs);
  };
  CHECK(gm_at(shift) > gm_at(0));
  CHECK(gm_of_scores(moved.out_of_fold.scores, signs) == gm_at(shift));
  for (const double score : plain.out_of_fold.scores) CHECK(gm_at(-score) <= gm_at(shift));
  CHECK(std::ranges::is_permutation(coefficients_of(moved), coefficients_of(plain)));
}

TEST_CASE("Held-out scores at a tiny cost promise what the refit delivers on new rows") {
  const int seed = GENERATE(0, 1, 2);
  const Trained trained =
      Study(clouds({900, 150}, 6, 0.7, seed), one_cell(1e-3, 1e-3)).train({.method = "threshold"});
  const Dataset fresh = clouds({2000, 2000}, 6, 0.7, seed + 10);
  const Prediction prediction = predict(trained.model, fresh.features, all_indexes(4000));
  const Dataset seen = clouds({900, 150}, 6, 0.7, seed);
  Integers called;
  for (const double score : trained.out_of_fold.scores) called.push_back(score > 0 ? 1 : 0);
  CHECK_THAT(score(fresh.labels, prediction, 2).metrics.specificity,
             near(metrics_of(confusion_matrix(seen.labels, called, 2), 2).specificity, 0.06));
}

TEST_CASE("zsvm scales the minority's multipliers to the middle of the best stretch") {
  // f(x) = (3z − 2)x − 4.5 is right on all four rows for z between 7/6 and 17/12.
  Gram gram(on_a_line({1, 2, 3, 4}), {.name = "linear"});
  Solution solution{.multipliers = {0, -1, 1, 0}, .bias = -4.5, .scores = {-3.5, -2.5, -1.5, -0.5}};
  scale_minority(gram.matrix, Numbers{-1, -1, 1, 1}, solution);
  CHECK_THAT(solution.multipliers, all_near({0, -1, 31.0 / 24, 0}));
  CHECK_THAT(solution.scores, all_near({-2.625, -0.75, 1.125, 3}));
}

TEST_CASE("gsvm keeps the granule with the best GM") {
  // The granules are {3, 2}, {1, 0} and {−10}. The first calls every row common, and the last gets four of
  // the five common rows wrong. The second gives f(x) = 0.08x − 0.2, which is wrong only at 3.
  Gram gram(on_a_line({5, 4, 3, 2, 1, 0, -10}), {.name = "linear"});
  const Numbers signs{1, 1, -1, -1, -1, -1, -1};
  Solution solution = Solver(gram.matrix, {.targets = signs, .bounds = signs}).solve(0.01);
  CHECK(refit_on_granules(gram.matrix, signs, 0.01, solution) == 4);
  CHECK_THAT(solution.multipliers, all_near({0.01, 0.01, 0, 0, -0.01, -0.01, 0}));
  CHECK_THAT(solution.bias, near(-0.2));
}

TEST_CASE("zsvm and gsvm find a class that the plain SVM misses") {
  const Study study(clouds({150, 15}, 2, 2, 0), one_cell(0.05, 0.1));
  CHECK(cross_validated(study, {.method = "svc"}, &Metrics::gm) == 0);
  CHECK(cross_validated(study, {.method = "zsvm"}, &Metrics::gm) > 0.75);
  CHECK(cross_validated(study, {.method = "gsvm"}, &Metrics::gm) > 0);
}

TEST_CASE("A blend divides each cell's scores by their spread, and averages") {
  // The columns' standard deviations are 1 and 10. Their average is then (−1, −1, 0, 1, 1) + 2.
  const Eigen::MatrixXd scores{{0, 20}, {0, 20}, {1, 30}, {2, 40}, {2, 40}};
  const Eigen::VectorXd weights = blend_weights(scores, 2);
  CHECK_THAT(flattened(weights), all_near({0.5, 0.05}));
  // With s the logistic of width 0.3, the product s(1 − t) × (2 s(1 + t) + s(t)) peaks at t = 0.2854.
  CHECK_THAT(best_smoothed_gm_shift(flattened(scores * weights), Numbers{-1, -1, -1, 1, 1}),
             near(-2.2854, 1e-3));

  std::vector<CellFit> fits(2);
  fits[0].machines = {
      {.bias = 2, .terms = {{.kernel = {.gamma = 1}, .vectors = {0, 1}, .coefficients = {2, -2}}}}};
  fits[1].machines = {
      {.bias = 20, .terms = {{.kernel = {.gamma = 1}, .vectors = {1, 2}, .coefficients = {-40, 40}}}}};
  const Machine machine = combine(fits, 0, weights);
  CHECK_THAT(machine.bias, near(2));
  CHECK_THAT(machine.terms.at(0).coefficients, all_near({1, -3, 2}));
}

}  // namespace
}  // namespace kernel_smote::testing
