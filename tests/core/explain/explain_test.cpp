#include "explain/explore.hpp"
#include "indexes.hpp"
#include "sampling/smote.hpp"
#include "stats/summary.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

void check_between_parents(const View& view) {
  REQUIRE(view.synthetic.size() == view.parents.size());
  const auto points = split_columns(view.points, 2);
  for (int i = 0; i < length(view.parents); i += 2) {
    const auto apart = [&](int row, double x, double y) {
      return std::hypot(points[0][row] - x, points[1][row] - y);
    };
    const int from = view.parents[i];
    const int to = view.parents[i + 1];
    CHECK(view.kinds[from] == static_cast<int>(RowKind::kDanger));
    CHECK_THAT(apart(from, view.synthetic[i], view.synthetic[i + 1]) +
                   apart(to, view.synthetic[i], view.synthetic[i + 1]),
               near(apart(from, points[0][to], points[1][to])));
  }
}

TEST_CASE("Importance goes to the columns that tell the classes apart") {
  const Numbers falls =
      Study(clouds({300, 100}, 4, 2, 0), one_cell(1, 0.1)).importance({.method = "weighted"});
  CHECK(std::min(falls[0], falls[1]) > 0.05);
  CHECK_THAT((Numbers{falls[2], falls[3]}), all_near({0, 0}, 0.02));
}

TEST_CASE("The explorer's synthetic points lie between their parents in both views") {
  const int columns = GENERATE(2, 5);
  const Exploration exploration = explore(clouds({80, 20}, columns, 1, 0), {}, {.gamma = 0.3});
  CHECK(exploration.two_features == (columns == 2));
  for (const View& view : {exploration.input, exploration.feature}) {
    CHECK(length(view.synthetic) == 2 * 60);
    check_between_parents(view);
  }
}

TEST_CASE("The explorer finds danger rows in as many dimensions as the settings keep") {
  const Dataset dataset = clouds({150, 60}, 6, 1, 0);
  const auto views = [&](const Settings& settings) { return explore(dataset, settings, {.gamma = 0.1}); };
  // The Gaussian kernel's whole space keeps the order of distances.
  const Exploration whole = views({.dimension_rule = "full", .dimensions = 0});
  CHECK(whole.feature.kinds == whole.input.kinds);
  const Integers in_two = views({.dimensions = 2}).feature.kinds;
  CHECK(in_two != whole.input.kinds);
  CHECK(in_two != views({.dimension_rule = "auto", .dimensions = 0}).feature.kinds);
}

TEST_CASE("The explorer's boundary runs along rows of rising y") {
  // Class 0 lies at high x, and class 1 at high y.
  const Exploration exploration =
      explore(clouds({80, 20}, 2, 3, 0), {}, {.kernel = "linear", .methods = {"svc"}});
  const Numbers& scores = exploration.boundaries.at(0).scores;
  REQUIRE(length(scores) == exploration.resolution * exploration.resolution);
  CHECK(scores[exploration.resolution - 1] == std::ranges::min(scores));
  CHECK(scores[length(scores) - exploration.resolution] == std::ranges::max(scores));
}

}  // namespace
}  // namespace kernel_smote::testing
