#include <utility>

#include "indexes.hpp"
#include "search/race_plan.hpp"
#include "study/cost.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

Settings small_race() { return {.c = {0.1, 1, 10, 100}, .gamma = {0.01, 0.1, 1}, .search = "race"}; }

std::vector<Round> rounds_shared(const Study& study, const Task& task, int rounds, int workers) {
  std::vector<Round> done;
  while (std::cmp_less(done.size(), rounds)) {
    Round round;
    for (int index = 0; index < workers; ++index)
      append_to(round, study.run_share(task, done, {.index = index, .of = workers}));
    REQUIRE_FALSE(round.empty());
    done.push_back(round);
  }
  return done;
}

TEST_CASE("A race is planned by the size of the table, and its work stops growing") {
  CHECK(plan_race({}, Numbers{2400, 600}, 5, 49, 1).empty());
  CHECK(plan_race({.search = "full"}, Numbers{24'000, 6000}, 5, 49, 1).empty());
  CHECK(plan_race({.exhaustive = true}, Numbers{24'000, 6000}, 5, 49, 1).empty());

  const std::vector heats = plan_race({}, Numbers{900'000, 100'000}, 5, 49, 1);
  REQUIRE(heats.size() == 3);
  CHECK_THAT(heats.front().train_share * 800'000, near(1000));
  CHECK_THAT(heats.back().train_share * 800'000, near(30'000));
  CHECK(heats.back().survivors == 1);
  // With one rare row in 500, it is they that set a sample's size.
  CHECK_THAT(plan_race({}, Numbers{249'500, 500}, 5, 49, 1).front().train_share * 400, near(50));
}

TEST_CASE("A race chooses a cell that the full search finds nearly as good") {
  const Dataset dataset = clouds({400, 120}, 3, 1.5, GENERATE(0, 1));
  const StageTuning raced = Study(dataset, small_race()).fit_fold({.method = "weighted"}).tuning[0];
  Settings full = small_race();
  full.search = "full";
  full.exhaustive = true;
  const StageTuning whole = Study(dataset, full).fit_fold({.method = "weighted"}).tuning[0];
  CHECK(raced.race_rows.size() == 2);
  CHECK(whole.race_rows.empty());
  CHECK(raced.real_rows == whole.real_rows);
  // The last heat has the full search's own partitions.
  CHECK_THAT(raced.scores[raced.chosen[0]], near(whole.scores[raced.chosen[0]], 0.005));
  CHECK_THAT(whole.scores[raced.chosen[0]], near(std::ranges::max(whole.scores), 0.02));
}

TEST_CASE("A task that workers share ends as it does alone") {
  const auto [method, sizes] = GENERATE(
      table<std::string, Integers>({{"bs", {150, 50}}, {"blend", {120, 40}}, {"threshold", {80, 60, 40}}}));
  const Study study(clouds(sizes, 3, 1.5, 0), small_race());
  const Task task{.method = method};
  const FoldResult alone = study.evaluate(task);
  const int rounds = length(alone.tuning[0].race_rows);
  REQUIRE(rounds > 0);
  const FoldResult shared = study.evaluate_after(task, rounds_shared(study, task, rounds, 4));
  CHECK(shared.scores == alone.scores);
  CHECK(shared.probabilities == alone.probabilities);
  CHECK(Integers{shared.counts.fits, shared.counts.samplings} ==
        Integers{alone.counts.fits, alone.counts.samplings});
}

TEST_CASE("Training on all rows can be shared in as many rounds as the cost model says") {
  const Study study(clouds({150, 50}, 3, 1.5, 0), small_race());
  const Task task{.fold = Task::kAllRows, .method = "svc"};
  const int rounds =
      batches_of({.levels = {0, 0, 0}, .class_rows = {150, 50}}, small_race(), {task})[0].rounds;
  const std::vector done = rounds_shared(study, task, rounds, 3);
  CHECK(study.run_share(task, done, {}).empty());
  CHECK(numbers_in(study.train_after(task, done).model) == numbers_in(study.train(task).model));
}

}  // namespace
}  // namespace kernel_smote::testing
