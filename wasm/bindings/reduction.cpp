#include "study/reduction.hpp"

#include <emscripten/bind.h>

#include <utility>

#include "convert.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "model/reduce.hpp"

namespace kernel_smote::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ReductionListener);

Model reduce_model(const Study& study, Model model, int vectors, const ReductionListener& on_progress) {
  const Features& features = study.dataset().features;
  const Heartbeat heartbeat([&] { on_progress(0.0); });
  return guarded([&] { return reduced(std::move(model), features, all_indexes(features.rows), vectors); });
}

ReductionCost measure_cost(const Study& study, const Task& task, int vectors,
                           const ReductionListener& on_progress) {
  return guarded(
      [&] { return reduction_cost(study, task, vectors, [&](double share) { on_progress(share); }); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(reduction) {
  emscripten::register_type<ReductionListener>("(fraction: number) => void");
  emscripten::value_object<ReductionCost>("ReductionCost")
      .field("rows", &ReductionCost::rows)
      .field("fullAuc", &ReductionCost::full_auc)
      .field("reducedAuc", &ReductionCost::reduced_auc)
      .field("changed", &ReductionCost::changed);
  emscripten::function("reduceModel(study, model, vectors, onProgress)", &reduce_model);
  emscripten::function("reductionCost(study, task, vectors, onProgress)", &measure_cost);
}

}  // namespace kernel_smote::bindings
