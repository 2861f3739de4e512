#include "indexes.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "learn/adaptive/steps.hpp"
#include "learn/adaptive/warp.hpp"
#include "learn/methods.hpp"
#include "model/predict.hpp"
#include "solve/least_squares/distances.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"
#include "validate/rows.hpp"

namespace kernel_smote::testing {
namespace {

double held_out_auc(const Dataset& dataset, const Trained& trained) {
  const Numbers& scores = trained.out_of_fold.scores;
  const Prediction prediction{.predicted = Integers(scores.size()), .scores = scores};
  return score(pick(dataset.labels, trained.out_of_fold.rows), prediction, 2).metrics.auc;
}

TEST_CASE("The gradients of a Laplacian expansion agree with its finite differences") {
  const Points all = problem_of(clouds({20, 10}, 3, 1, 0)).points;
  const Points centres = all.topRows(25);
  const Points points = all.bottomRows(5);
  const Eigen::MatrixXd coefficients = Eigen::VectorXd::LinSpaced(50, -1, 2).reshaped(25, 2);
  const Integers functions{0, 1, 1, 0, 1};
  const Points gradients = gradients_at(points, functions, squared_distances(points, centres),
                                        {.centres = &centres, .coefficients = &coefficients, .gamma = 0.25});
  for (int i = 0; i < 5; ++i) {
    for (int j = 0; j < 3; ++j) {
      const auto moved_by = [&](double step) {
        Eigen::RowVectorXd x = points.row(i).cast<double>();
        x[j] += step;
        const Eigen::ArrayXd distances = (centres.cast<double>().rowwise() - x).rowwise().norm();
        return (-0.25 * distances).exp().matrix().dot(coefficients.col(functions[i]));
      };
      CHECK_THAT(0.25 * gradients(i, j), near((moved_by(1e-5) - moved_by(-1e-5)) / 2e-5, 1e-4));
    }
  }
}

TEST_CASE("The learnt kernel stretches the column that matters, most where the class changes") {
  Dataset dataset = clouds({150, 50}, 4, 0, 0);
  for (int row = 0; row < 200; ++row) dataset.labels[row] = dataset.features.column(2)[row] > 0.7 ? 1 : 0;
  Settings settings;
  settings.scaling = GENERATE("rank", "robust", "standard");
  const Job job = job_for(dataset, settings, method_named("svc"), "adaptive");
  const Encoding encoding = encoding_for(job, all_rows(dataset), Random(0));
  CHECK(is_sound(encoding, 4));
  const Points points = encoded_points(encoding, dataset.features, all_indexes(200));
  CHECK_THAT(median_distance(points), near(1, 1e-5));
  CHECK(column_shares(encoding, points, 4)[2] > 0.6);

  const Features probes = table_of({0, 0, -1.2, 0, 0, 0, -0.7, 0, 0, 0, 0.45, 0, 0, 0, 0.95, 0}, 4);
  const Points probed = encoded_points(encoding, probes, all_indexes(4));
  CHECK(probed(1, 2) > probed(0, 2));
  CHECK(probed(3, 2) - probed(2, 2) > 2 * (probed(1, 2) - probed(0, 2)));
}

TEST_CASE("Steps are put on both sides of a spike, and score as their forest does") {
  constexpr int kRows = 2000;
  Numbers values;
  Targets residuals{.values = Eigen::MatrixXd(kRows, 1), .weights = Eigen::VectorXd::Ones(kRows)};
  for (int row = 0; row < kRows; ++row) {
    values.insert(values.end(), {1.0 * (row % 7), row == 0 ? std::nan("") : row % 50});
    residuals.values(row, 0) = row % 50 == 20 ? 0.98 : -0.02;
  }
  const Features features = table_of(values, 2);
  const Integers rows = all_indexes(kRows);
  Steps steps(features, rows);
  steps.add_where_needed(residuals);
  REQUIRE(steps.count() == 2);
  const Eigen::VectorXd weights = Eigen::Vector2d(3, -1);
  const Forest forest = steps.as_forest(weights);
  CHECK(forest.columns == Integers{1, 1});
  CHECK_THAT(forest.thresholds, all_near({19.5, 20.5}, 0.01) || all_near({20.5, 19.5}, 0.01));
  Numbers scores(kRows);
  add_forest_scores(forest, features, rows, scores);
  CHECK_THAT(scores, all_near(flattened(steps.features(rows).cast<double>() * weights)));
}

TEST_CASE("A few scattered rare rows earn no steps") {
  Numbers values(5000);
  Targets residuals{.values = Eigen::MatrixXd::Constant(5000, 1, -0.002),
                    .weights = Eigen::VectorXd::Ones(5000)};
  for (int row = 0; row < 5000; ++row) values[row] = row;
  for (int row = 250; row < 5000; row += 500) residuals.values(row, 0) = 0.998;
  Steps steps(table_of(values, 1), all_indexes(5000));
  steps.add_where_needed(residuals);
  CHECK(steps.count() == 0);
}

TEST_CASE("Adaptive's held-out scores do not flatter noise on a wide table") {
  double sum = 0;
  for (int seed = 0; seed < 4; ++seed) {
    const Dataset noise = clouds({40, 20}, 200, 0, seed);
    sum += held_out_auc(noise, Study(noise, quick_search()).train({.method = "adaptive"}));
  }
  CHECK_THAT(sum / 4, near(0.5, 0.12));
}

TEST_CASE("Adaptive holds a group's rows out together") {
  // Forty people with random labels, each measured three times.
  const Dataset people = clouds({24, 16}, 4, 0, 0);
  Dataset visits;
  Numbers values;
  for (int row = 0; row < 120; ++row) {
    for (int column = 0; column < 4; ++column)
      values.push_back(people.features.column(column)[row % 40] + 1e-4 * row);
    visits.labels.push_back(people.labels[row % 40]);
  }
  visits.features = table_of(values, 4);
  CHECK(held_out_auc(visits, Study(visits, quick_search()).train({.method = "adaptive"})) > 0.95);
  for (int row = 0; row < 120; ++row) visits.groups.push_back(row % 40);
  CHECK(held_out_auc(visits, Study(visits, quick_search()).train({.method = "adaptive"})) < 0.75);
}

TEST_CASE("On a large table adaptive fits on landmarks, comes near the best possible, and leaks nothing") {
  Dataset dataset = clouds({4200, 300}, 3, 1, 0);
  dataset.folds = folds_of(dataset, {.folds = 4}, 0);
  const Settings settings{.inner_folds = 2};
  const Trained trained = Study(dataset, settings).fit_fold({.method = "adaptive"});
  CHECK(trained.tuning.front().landmarks > 0);
  CHECK_NOTHROW(check_model(trained.model, 3));

  // The clouds lie apart along the second column less the first.
  const Integers tested = indexes_where(4500, [&](int row) { return dataset.folds[row] == 0; });
  Prediction prediction = predict(trained.model, dataset.features, tested);
  const double auc = score(pick(dataset.labels, tested), prediction, 2).metrics.auc;
  for (int i = 0; const int row : tested)
    prediction.scores[i++] = dataset.features.column(1)[row] - dataset.features.column(0)[row];
  CHECK_THAT(auc, near(score(pick(dataset.labels, tested), prediction, 2).metrics.auc, 0.02));
  // Φ(1), since the means are √2 apart.
  CHECK_THAT(held_out_auc(dataset, trained), near(0.841, 0.04));

  for (const int row : tested) {
    dataset.labels[row] = 1 - dataset.labels[row];
    dataset.features.values[row] = 1e6;
  }
  CHECK(numbers_in(Study(dataset, settings).fit_fold({.method = "adaptive"}).model) ==
        numbers_in(trained.model));
}

}  // namespace
}  // namespace kernel_smote::testing
