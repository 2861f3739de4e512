#include "screen/screen.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <string>

#include "indexes.hpp"
#include "random.hpp"
#include "screen/codes.hpp"
#include "screen/name_parts.hpp"
#include "screen/subjects.hpp"

namespace kernel_smote {
namespace {

// Columns of every coarseness, with gaps, constants and wild values.
Dataset motley_table(int rows, int columns, int classes, Random random) {
  Dataset dataset;
  dataset.classes = classes;
  dataset.features.rows = rows;
  for (int row = 0; row < rows; ++row) dataset.labels.push_back(row < classes ? row : random.below(classes));
  for (int column = 0; column < columns; ++column) {
    const int kinds = 1 + random.below(1 << random.below(16));
    const double gaps = random.below(3) == 0 ? 1.1 * random.uniform() : 0;
    const bool is_category = kinds < 60 && random.below(2) == 0;
    dataset.features.levels.push_back(is_category ? kinds : 0);
    for (int row = 0; row < rows; ++row) {
      const double value = !is_category && random.below(200) == 0 ? 1e300 : random.below(kinds);
      dataset.features.values.push_back(random.uniform() < gaps ? NAN : value);
    }
  }
  return dataset;
}

TEST_CASE("Screening takes any table, and finds nothing in noise") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = 4 + random.below(seed % 10 == 0 ? 1200 : 120);
    const Dataset dataset = motley_table(rows, 1 + random.below(8), 2 + seed % 3, random.stream(0));
    const Screening screening = screen(dataset);
    CHECK(screening.giveaways.empty());
    CHECK(screening.near_copies == 0);
    CHECK_FALSE(screening.drifts.back().found);

    const std::span values = dataset.features.column(0);
    const ColumnHints hints{.numbered = seed % 2 == 0, .leading = true};
    CHECK(subject_suspicion(values, dataset.labels, hints) <= 1);
    const Features others = motley_table(rows, 3, 2, random.stream(1)).features;
    CHECK_FALSE(find_subjects(values, dataset.labels, others, {}).found);
    std::string names;
    for (int row = 0; row < rows; ++row) {
      names += (row > 0 ? "\n" : "") + std::string(random.below(3), '_') + std::to_string(row % 17) + "é" +
               std::to_string(row);
    }
    CHECK(subjects_in_names(names, all_indexes(rows), dataset.labels, others).count == 0);
  }
}

TEST_CASE("Unions number their sets by their first items") {
  Unions unions(6);
  unions.join(4, 1);
  unions.join_kinds(std::vector{0, 1, 2, 0, 3, 1});
  CHECK(unions.codes().of_item == std::vector{0, 1, 2, 0, 1, 1});
}

TEST_CASE("Minus zero is zero, and all gaps are alike") {
  CHECK(number_values(std::vector<double>{0.0, NAN, -0.0, 2, -NAN}).of_item == std::vector{0, 1, 0, 2, 1});
}

TEST_CASE("A column that nearly gives the class away is found, whichever rows it gets wrong") {
  // 4% of each class lie among the other, in a run that starts anywhere. Neither size divides the other.
  for (int start = 0; start < 150; start += 7) {
    Dataset dataset;
    dataset.features = {.rows = 400, .levels = {0}, .values = {}};
    for (int row = 0; row < 400; ++row) {
      const int label = row < 250 ? 0 : 1;
      const bool strays = label == 0 ? (row + start) % 250 < 10 : (row + 3 * start) % 150 < 6;
      dataset.labels.push_back(label);
      dataset.features.values.push_back(row + ((label == start % 2) != strays ? 1000 : 0));
    }
    const std::vector found = find_giveaways(dataset);
    REQUIRE(found.size() == 1);
    CHECK(found.front().accuracy > 0.96 - 1e-9);
  }
}

}  // namespace
}  // namespace kernel_smote
