#include "study/study.hpp"

#include <emscripten/bind.h>

#include <utility>
#include <vector>

#include "convert.hpp"
#include "explain/explore.hpp"
#include "study/cost.hpp"
#include "study/overlap.hpp"
#include "validate/fold_plan.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;
using Rounds = std::vector<Round>;
using Indexes = const std::vector<int>&;

EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);

Study make_study(Dataset& dataset, Settings settings) {
  return guarded([&] { return Study(std::move(dataset), std::move(settings)); });
}

template <auto method, class... Arguments>
struct WithProgress {
  static auto run(const Study& study, const Arguments&... arguments, const ProgressCallback& on_progress) {
    return guarded([&] { return (study.*method)(arguments..., [&](double share) { on_progress(share); }); });
  }
};

Exploration run_explore(const Study& study, const ExploreRequest& request) {
  return guarded([&] { return explore(study.dataset(), study.settings(), request); });
}

void bind_inputs() {
  value_object<Dataset>("Dataset")
      .field("features", &Large<&Dataset::features>::get, &Large<&Dataset::features>::set)
      .field("classes", &Dataset::classes)
      .field("labels", &Dataset::labels)
      .field("groups", &Dataset::groups)
      .field("folds", &Dataset::folds)
      .field("times", &Dataset::times);
  value_object<Settings>("Settings")
      .field("folds", &Settings::folds)
      .field("innerFolds", &Settings::inner_folds)
      .field("seed", &Settings::seed)
      .field("c", &Settings::c)
      .field("nu", &Settings::nu)
      .field("gamma", &Settings::gamma)
      .field("degree", &Settings::degree)
      .field("coef0", &Settings::coef0)
      .field("scaling", &Settings::scaling)
      .field("dimensionRule", &Settings::dimension_rule)
      .field("dimensions", &Settings::dimensions)
      .field("neighbours", &Settings::neighbours)
      .field("dangerNeighbours", &Settings::danger_neighbours)
      .field("balance", &Settings::balance)
      .field("metric", &Settings::metric)
      .field("aim", &Settings::aim)
      .field("multiclass", &Settings::multiclass)
      .field("hierarchy", &Settings::hierarchy)
      .field("maxTrain", &Settings::max_train)
      .field("exhaustive", &Settings::exhaustive)
      .field("preselect", &Settings::preselect)
      .field("search", &Settings::search)
      .field("calibrates", &Settings::calibrates)
      .field("memoryBytes", &Settings::memory_bytes);
  value_object<Task>("Task")
      .field("repeat", &Task::repeat)
      .field("fold", &Task::fold)
      .field("method", &Task::method)
      .field("kernel", &Task::kernel);
  register_list<Task>("Task[]");
  value_object<ExploreRequest>("ExploreRequest")
      .field("kernel", &ExploreRequest::kernel)
      .field("gamma", &ExploreRequest::gamma)
      .field("c", &ExploreRequest::c)
      .field("neighbours", &ExploreRequest::neighbours)
      .field("methods", &ExploreRequest::methods);
}

void bind_costs() {
  register_list<std::vector<double>>("Float64Array[]");
  value_object<Piece>("Piece").field("values", &Piece::values).field("counts", &Piece::counts);
  register_list<Piece>("Piece[]");
  register_list<Round>("Piece[][]");
  value_object<Share>("Share").field("index", &Share::index).field("of", &Share::of);
  value_object<Outline>("Outline")
      .field("levels", &Outline::levels)
      .field("classRows", &Outline::class_rows)
      .field("overlap", &Outline::overlap);
  value_object<Batch>("Batch")
      .field("tasks", &Batch::tasks)
      .field("seconds", &Batch::seconds)
      .field("rounds", &Batch::rounds);
  register_list<Batch>("Batch[]");
  using Tasks = const std::vector<Task>&;
  expose<class_overlap, const Features&, Indexes>("classOverlap(features, labels)");
  expose<task_seconds, const Outline&, const Settings&, Tasks>("taskSeconds(outline, settings, tasks)");
  expose<batches_of, const Outline&, const Settings&, Tasks>("batchesOf(outline, settings, tasks)");
}

void bind_calls() {
  value_object<FoldPlan>("FoldPlan")
      .field("folds", &FoldPlan::folds)
      .field("innerFolds", &FoldPlan::inner_folds)
      .field("needed", &FoldPlan::needed)
      .field("units", &FoldPlan::units)
      .field("smallClasses", &FoldPlan::small_classes)
      .field("badFold", &FoldPlan::bad_fold)
      .field("badClass", &FoldPlan::bad_class)
      .field("trainingRows", &FoldPlan::training_rows)
      .field("testRows", &FoldPlan::test_rows)
      .field("firstTested", &FoldPlan::first_tested)
      .field("lastTested", &FoldPlan::last_tested);
  expose<plan_folds, const Dataset&, const Settings&>("planFolds(dataset, settings)");

  emscripten::register_type<ProgressCallback>("(fraction: number) => void");
  emscripten::class_<Study>("Study")
      .constructor(&make_study)
      .function("evaluate(tasks, onProgress)", &WithProgress<&Study::evaluate_all, std::vector<Task>>::run)
      .function("runShare(task, done, share, onProgress)",
                &WithProgress<&Study::run_share, Task, Rounds, Share>::run)
      .function("evaluateAfter(task, done, onProgress)",
                &WithProgress<&Study::evaluate_after, Task, Rounds>::run)
      .function("trainAfter(task, done, onProgress)", &WithProgress<&Study::train_after, Task, Rounds>::run)
      .function("importance(task, onProgress)", &WithProgress<&Study::importance, Task>::run)
      .function("explore(request)", &run_explore);
}

}  // namespace

EMSCRIPTEN_BINDINGS(study) {
  bind_inputs();
  bind_costs();
  bind_calls();
}

}  // namespace kernel_smote::bindings
