#include "sampling/smote.hpp"

#include <fstream>
#include <set>

#include "support/datasets.hpp"
#include "support/matrices.hpp"

namespace kernel_smote::testing {
namespace {

Problem danger_set() {
  std::ifstream file(TESTS_FOLDER "/inputs/danger-set.csv");
  std::string text;
  file >> text;
  Numbers positions;
  Numbers signs;
  for (double position = 0; file >> position >> text;) {
    positions.push_back(position);
    signs.push_back(text == ",rare" ? 1 : -1);
  }
  return {.points = on_a_line(positions), .signs = signs};
}

Integers rows_of_kind(const Problem& problem, int danger_neighbours, RowKind kind) {
  const std::vector kinds = row_kinds(euclidean_neighbours(problem.points), problem.signs, danger_neighbours);
  return indexes_where(length(kinds), [&](int row) { return kinds[row] == kind; });
}

Sample sample_of(const Problem& problem, const SmoteOptions& options) {
  return smote(euclidean_neighbours(problem.points), problem.signs, options, Random(0));
}

std::set<int> ends_of(const Sample& sample, int Mixture::* end) {
  std::set<int> rows;
  for (const Mixture& mixture : sample.mixtures) rows.insert(mixture.*end);
  return rows;
}

TEST_CASE("Neighbours equal a brute-force search, with ties to the lower index") {
  const int columns = GENERATE(1, 3, 20);
  CAPTURE(columns);
  // Whole coordinates make many ties and duplicates.
  Gram gram(problem_of(clouds({150, 50}, columns, 1, columns)).points.array().round(), {.name = "linear"});
  const Points& points = gram.points;
  const Integers queries = indexes_where(200, [](int row) { return row % 5 == 0; });
  const Integers candidates = indexes_where(200, [](int row) { return row % 3 != 0; });
  Integers expected;
  for (const int query : queries) {
    Integers others = candidates;
    std::erase(others, query);
    std::ranges::stable_sort(others, {},
                             [&](int row) { return (points.row(row) - points.row(query)).squaredNorm(); });
    append_to(expected, std::span(others).first(7));
  }
  CHECK(euclidean_neighbours(points)(queries, candidates, 7) == expected);
  CHECK(kernel_neighbours(gram.matrix)(queries, candidates, 7) == expected);
}

TEST_CASE("In danger-set.csv, 10 and 11 are in danger and 30 is noise, whatever k is") {
  const Problem problem = danger_set();
  const Numbers positions = flattened(problem.points.cast<double>());
  CHECK(pick(positions, rows_of_kind(problem, 5, RowKind::kDanger)) == Numbers{10, 11});
  CHECK(pick(positions, rows_of_kind(problem, 5, RowKind::kNoise)) == Numbers{30});
  for (const int k : {1, 3, 7}) {
    const Sample sample = sample_of(problem, {.count = 200, .neighbours = k, .danger_neighbours = 5});
    CHECK(ends_of(sample, &Mixture::from) == std::set{5, 6});
    CHECK(length(ends_of(sample, &Mixture::to)) == k + 1);
    CHECK_FALSE((sample.no_danger || sample.few_neighbours));
  }
}

TEST_CASE("The danger rows are imbalanced-learn's") {
  CHECK(rows_of_kind(reference_training(), 10, RowKind::kDanger) ==
        reference("machines", "borderline.danger").integers());
}

TEST_CASE("Synthetic rows are distributed as imbalanced-learn's") {
  const std::string sampler = GENERATE("smote", "borderline");
  CAPTURE(sampler);
  const Problem problem = reference_training();
  const Sample sample = sample_of(problem, {.count = 50'000, .borderline = sampler == "borderline"});
  const Eigen::MatrixXd made = mix(problem.points, sample.mixtures).cast<double>();
  const Eigen::RowVectorXd mean = made.colwise().mean();
  const Eigen::RowVectorXd sd = (made.rowwise() - mean).cwiseAbs2().colwise().mean().cwiseSqrt();
  CHECK_THAT(flattened(mean), all_near(reference("machines", sampler + ".moments").row(0), 0.015));
  CHECK_THAT(flattened(sd), all_near(reference("machines", sampler + ".moments").row(1), 0.015));
}

TEST_CASE("With no row in danger, all minority rows are seeds") {
  const Problem apart{.points = on_a_line({0, 1, 2, 50, 51, 52, 53}), .signs = {1, 1, 1, -1, -1, -1, -1}};
  const Sample sample = sample_of(apart, {.count = 100, .neighbours = 2, .danger_neighbours = 2});
  CHECK(sample.no_danger);
  CHECK(ends_of(sample, &Mixture::from) == std::set{0, 1, 2});
}

TEST_CASE("With too few rows, k and m shrink to what there is") {
  const Sample pair =
      sample_of({.points = on_a_line({0, 1, 2, 3, 4}), .signs = {1, -1, 1, -1, -1}}, {.count = 20});
  CHECK(pair.few_neighbours);
  for (const Mixture& mixture : pair.mixtures) CHECK(std::set{mixture.from, mixture.to} == std::set{0, 2});

  const Sample lone = sample_of({.points = on_a_line({0, 1, 2}), .signs = {-1, 1, -1}}, {.count = 3});
  CHECK(ends_of(lone, &Mixture::to) == std::set{1});
}

}  // namespace
}  // namespace kernel_smote::testing
