// The method that CONTRIBUTING.md adds. It joins the table before any test runs, so the contract suite meets
// it.
#include <utility>

#include "learn/methods.hpp"
#include "learn/svm/kernel_learner.hpp"
#include "study/cost.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

class TunedWeight final : public SvmMethod {
 public:
  [[nodiscard]] std::vector<Axis> axes(const Settings& settings) const override {
    std::vector axes = SvmMethod::axes(settings);
    axes.push_back({.name = "weight", .symbol = "w", .values = {1, 10}, .open_ended = true});
    return axes;
  }

  [[nodiscard]] std::vector<BinaryFit> fit(const SvmProblem& problem,
                                           std::span<const Cell> path) const override {
    const DualProblem dual = classifier_problem(problem.signs, problem.real_rows, path.front()["weight"]);
    std::vector<BinaryFit> fits;
    for (Solution& solution : solve_path(*problem.gram, dual, path)) {
      fits.push_back(binary_fit(problem, std::move(solution)));
    }
    return fits;
  }
};

Method tuned_weight_method() {
  return {.name = "tuned-weight",
          .title = "Tuned weight",
          .description = "Searches how much more a mistake on the rare class costs.",
          .group = "weights",
          .learner = svm_learner(std::make_shared<TunedWeight>())};
}

const bool kAdded = (add_method(tuned_weight_method()), true);

TEST_CASE("An added method's own parameter is searched, recorded and costed") {
  CHECK(std::ranges::contains(method_names(), "tuned-weight"));
  const Dataset dataset = clouds({150, 15}, 2, 2, 0);
  const Study study(dataset, one_cell(0.05, 0.1));
  const FoldResult result = study.evaluate({.method = "tuned-weight"});
  const StageTuning& tuning = result.tuning[0];
  REQUIRE(tuning.cells.size() == 2);
  CHECK(tuning.cells[tuning.chosen[0]]["weight"] == 10);
  CHECK(tuning.on_edge);
  // The classes are ten to one, so that is the weighted SVM.
  CHECK(result.scores == study.evaluate({.method = "weighted"}).scores);

  const Numbers seconds = task_seconds({.levels = {0, 0}, .class_rows = {1500, 150}}, {},
                                       {{.method = "tuned-weight"}, {.method = "svc"}});
  CHECK_THAT(seconds[0] / seconds[1], near(2, 0.1));
}

}  // namespace
}  // namespace kernel_smote::testing
