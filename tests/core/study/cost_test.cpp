#include "study/cost.hpp"

#include "study/overlap.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

TEST_CASE("Overlap is twice the best balanced error") {
  const auto overlap = [](double separation) {
    const Dataset dataset = clouds({200, 100}, 4, separation, 0);
    return class_overlap(dataset.features, dataset.labels);
  };
  CHECK(overlap(10) == 0);
  // The centres are √2 apart, so each class has Φ(−√½) = 0.24 of its rows on the wrong side.
  CHECK_THAT(overlap(1), near(0.48, 0.12));
  CHECK(overlap(0) > 0.8);
}

TEST_CASE("A wide table's methods share a batch for each fold, and a narrow one's do not") {
  const std::vector<Task> tasks{{.method = "svc"}, {.fold = 1, .method = "svc"}, {.method = "bks"}};
  CHECK(batches_of({.levels = Integers(20), .class_rows = {80, 20}}, {}, tasks).size() == 3);
  const std::vector wide = batches_of({.levels = Integers(2000), .class_rows = {80, 20}}, {}, tasks);
  REQUIRE(wide.size() == 2);
  CHECK(wide[0].tasks.size() == 2);
}

}  // namespace
}  // namespace kernel_smote::testing
