#include "learn/variants/bagging.hpp"
#include "learn/variants/boosted.hpp"
#include "learn/variants/scaled_margins.hpp"
#include "model/predict.hpp"
#include "sampling/preselect.hpp"
#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

// Rows on a line under the linear kernel, with a record of the weights that each fit was given.
struct LineProblem {
  LineProblem(const Numbers& positions, Numbers row_signs)
      : gram(on_a_line(positions), {.name = "linear"}),
        signs(std::move(row_signs)),
        svm(exact_fits({.job = {.dataset = nullptr,
                                .settings = &settings,
                                .family = nullptr,
                                .scaling = {},
                                .counts = &counts},
                        .gram = &gram.matrix,
                        .signs = signs,
                        .real_rows = length(signs),
                        .random = Random(0)})) {
    svm.fit = [this, fit = svm.fit](const Numbers& weights, std::span<const Cell> path) {
      asked.push_back(weights);
      return fit(weights, path);
    };
  }

  Settings settings;
  Counts counts;
  Gram gram;
  Numbers signs;
  WeightedFits svm;
  std::vector<Numbers> asked;
};

std::vector<Cell> at_cost(double cost, double ratio = 1) {
  return {{.parameters = {{.name = "c", .value = cost}, {.name = "marginRatio", .value = ratio}}}};
}

// In these three the classes come nearest at ±1, so the plain SVM's score is the position.
TEST_CASE("gssvm divides the margin as the roots of the classes' ranges") {
  LineProblem line({-2, -1.5, -1, 1, 10}, {-1, -1, -1, 1, 1});
  // Ranges of 9 and 1 give 3 : 1, so the boundary is at −½.
  const BinaryFit fit = fit_by_ranges(line.svm, at_cost(100)).front();
  CHECK_THAT(fit.bias, near(0.5, 2e-3));
  CHECK_THAT(fit.scores, all_near({-1.5, -1, -0.5, 1.5, 10.5}, 0.02));
}

TEST_CASE("wsdsvm divides the margin by scatter, in which outlying rows count less") {
  LineProblem line({-3, -1, 1, 4, 7}, {-1, -1, 1, 1, 1});
  // The rare rows' squared distances are 9, 0 and 9, with a mean of 6. Their weights are 0.4, 1 and 0.4, and
  // their weighted variance is 7.2 / 1.8 = 4. The common rows' is 1. So the margin is divided as √2 : 1.
  CHECK_THAT(fit_by_scatter(line.svm, at_cost(100)).front().bias,
             near((std::sqrt(2) - 1) / (std::sqrt(2) + 1), 2e-3));
}

TEST_CASE("minsvm is the SVM whose margins are in the cell's ratio") {
  LineProblem apart({-2, -1, 1, 3}, {-1, -1, 1, 1});
  CHECK_THAT(fit_uneven_margins(apart.svm, at_cost(100, 3)).front().scores,
             all_near({-1.5, -0.5, 1.5, 3.5}, 0.01));

  LineProblem mixed({-3, -2, -1, 0.5, 0, 1.2, 3}, {-1, -1, -1, -1, 1, 1, 1});
  const DualProblem direct{.targets = {-0.5, -0.5, -0.5, -0.5, 1.5, 1.5, 1.5}, .bounds = mixed.signs};
  CHECK_THAT(fit_uneven_margins(mixed.svm, at_cost(1, 3)).front().scores,
             all_near(Solver(mixed.gram.matrix, direct).solve(1).scores, 0.01));
}

TEST_CASE("bagsvm is the mean of SVMs on the rare rows and even samples of the common ones") {
  LineProblem line({-1, -3, 1}, {-1, -1, 1});
  // One common row a bag: x against the row at −1, and (x + 1) / 2 against the one at −3.
  CHECK_THAT(fit_bagged(line.svm, at_cost(100)).front().scores, all_near({-0.5, -2, 1}, 0.01));
  Numbers uses(3);
  for (const Numbers& weights : line.asked) std::ranges::transform(uses, weights, uses.begin(), std::plus());
  CHECK(uses == Numbers{2, 2, 4});
}

TEST_CASE("boostsvm starts from even classes, and gives half of the weight to the rows that were wrong") {
  LineProblem line({-4, -3, -2, -1, 5, 6, 1, 2, 3}, {-1, -1, -1, -1, -1, -1, 1, 1, 1});
  fit_boosted(line.svm, at_cost(10));
  REQUIRE(line.asked.size() >= 2);
  CHECK(line.asked[0] == Numbers{1, 1, 1, 1, 1, 1, 2, 2, 2});
  // The rows at 5 and 6 are wrong: 2 of the weight of 12.
  CHECK_THAT(line.asked[1], all_near({0.6, 0.6, 0.6, 0.6, 3, 3, 1.2, 1.2, 1.2}));
}

TEST_CASE("boostsvm adds up its rounds by AdaBoost's votes, while that raises the GM") {
  LineProblem line({0, 0, 0, 0}, {1, 1, -1, -1});
  // The first round is wrong on a quarter of the weight, and the second on a sixth: votes of log 3 and log 5.
  const std::vector<Numbers> rounds{{-1, 3, -1, -1}, {3, -1, -1, -1}};
  int round = 0;
  line.svm.fit = [&](const Numbers& /*weights*/, std::span<const Cell> /*path*/) {
    BinaryFit fit;
    fit.scores = fit.coefficients = rounds[round++ % 2];
    return std::vector{fit};
  };
  const double first = std::log(3) / std::log(15);
  CHECK_THAT(fit_boosted(line.svm, at_cost(1)).front().coefficients,
             all_near({3 - 4 * first, 4 * first - 1, -1, -1}));
  CHECK(round == 3);
}

TEST_CASE("Preselection keeps the rare rows, their nearest others, and rows with another class near") {
  const Integers labels{0, 0, 0, 0, 0, 1, 1, 0, 0, 0};
  // 3 and 4 are nearest to the rare row at 5. The row at 13 is no rare row's neighbour, but has one as its
  // own.
  const Points points = on_a_line({0, 1, 2, 3, 4, 5, 6, 13, 19, 24});
  CHECK(border_rows(points, labels, 1, 2, false) == Integers{3, 4, 5, 6, 7});
}

TEST_CASE("Preselection equals its definition, worked out over all pairs") {
  const Dataset dataset = GENERATE(clouds({700, 60}, 3, 3, 0), clouds({400, 30, 300}, 3, 4, 1));
  const Integers& labels = dataset.labels;
  const Points points =
      encoded_points(fit_encoding(dataset.features, all_indexes(dataset.features.rows), Scaling::kZScore),
                     dataset.features, all_indexes(dataset.features.rows));
  const Integers rows = all_indexes(length(labels));
  Integers kept = labels;
  for (int& label : kept) label = label == 1 ? 1 : 0;
  for (const int row : rows) {
    Integers order = indexes_where(
        length(rows), [&](int other) { return other != row && (labels[row] != 1 || labels[other] != 1); });
    const Eigen::VectorXf distances = (points.rowwise() - points.row(row)).rowwise().squaredNorm();
    std::ranges::partial_sort(order, order.begin() + 5, {}, [&](int other) { return distances[other]; });
    for (const int other : std::span(order).first(5)) {
      if (labels[other] != labels[row]) kept[labels[row] == 1 ? other : row] = 1;
    }
  }
  const Integers expected = indexes_where(length(rows), [&](int row) { return kept[row] == 1; });
  CHECK(border_rows(points, labels, 1, 5, false) == expected);
  CHECK(length(expected) < length(rows) / 2);
}

TEST_CASE("Preselection by regions finds each border, and nothing deep inside a class") {
  Points points = Eigen::VectorXf::LinSpaced(7002, 0, 7001).array().round();
  Integers labels(7002);
  labels[7000] = labels[7001] = 1;
  points(7000, 0) = 999.5F;
  points(7001, 0) = 5999.5F;
  CHECK(border_rows(points, labels, 1, 2, true) == Integers{999, 1000, 5999, 6000, 7000, 7001});
}

TEST_CASE("Preselection trains on few rows, and finds the same machine when they hold its support vectors") {
  Settings settings = one_cell(10, 0.1);
  const Dataset dataset = clouds({300, 30}, 2, 4, 3);
  const FoldResult whole = Study(dataset, settings).evaluate({.kernel = "linear"});
  settings.preselect = true;
  const FoldResult border = Study(dataset, settings).evaluate({.kernel = "linear"});
  CHECK(border.tuning.front().real_rows < whole.tuning.front().real_rows / 3);
  CHECK_THAT(border.scores, all_near(whole.scores, 0.05));
}

TEST_CASE(
    "Under the joint scheme, each class is raised to the largest, and the functions add up to nothing") {
  Settings settings = one_cell(1, 0.3);
  settings.multiclass = "joint";
  const Dataset dataset = clouds({40, 20, 10}, 3, 2, 0);
  const auto [method, real, synthetic] =
      GENERATE(std::tuple("weighted", 70, 0), std::tuple("bs", 70, 50), std::tuple("bks", 70, 50),
               std::tuple("sdc", 70, 25), std::tuple("undersample", 30, 0));
  CAPTURE(method);
  const Trained trained = Study(dataset, settings).train({.method = method});
  CHECK(trained.tuning.front().real_rows == real);
  CHECK(trained.tuning.front().synthetic_rows == synthetic);
  const Numbers scores = predict(trained.model, dataset.features, Integers{0}).scores;
  CHECK_THAT(scores[0] + scores[1] + scores[2], near(0, 1e-5));
}

TEST_CASE("With every multiplier at its bound, the bias is the middle of those that are optimal") {
  // 7/3 is not exact, so rounding could leave one multiplier a hair inside its bound, to set the bias at one
  // end.
  const Numbers positions{-7, -6, -5, -4, -3, -2, -1, 1, 2, 3};
  LineProblem line(positions, {-1, -1, -1, -1, -1, -1, -1, 1, 1, 1});
  const Numbers weights{1, 1, 1, 1, 1, 1, 1, 7.0 / 3, 7.0 / 3, 7.0 / 3};
  const BinaryFit fit = line.svm.fit(weights, at_cost(1e-3)).front();
  // The slope is 0.042. Every row is inside the margin for any bias from −1 + 7 × 0.042 to 1 − 3 × 0.042.
  CHECK_THAT(fit.bias, near(2 * 0.042, 1e-6));
}

}  // namespace
}  // namespace kernel_smote::testing
