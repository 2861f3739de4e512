#include "study/results.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"
#include "explain/effects_summary.hpp"
#include "explain/explore.hpp"
#include "learn/training.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;

void bind_scores() {
  value_object<Metrics>("Metrics")
      .field("acc", &Metrics::acc)
      .field("gm", &Metrics::gm)
      .field("ms", &Metrics::ms)
      .field("sensitivity", &Metrics::sensitivity)
      .field("specificity", &Metrics::specificity)
      .field("precision", &Metrics::precision)
      .field("f1", &Metrics::f1)
      .field("mcc", &Metrics::mcc)
      .field("auc", &Metrics::auc)
      .field("ap", &Metrics::ap)
      .field("savings", &Metrics::savings)
      .field("captured", &Metrics::captured)
      .field("recalls", &Metrics::recalls);
  value_object<Scored>("Scored").field("metrics", &Scored::metrics).field("confusion", &Scored::confusion);
}

void bind_effects() {
  value_object<Effects>("Effects")
      .field("kind", &Effects::kind)
      .field("columns", &Effects::columns)
      .field("levels", &Effects::levels)
      .field("values", &Effects::values)
      .field("sizes", &Effects::sizes)
      .field("steps", &Effects::steps);
  register_list<Effects>("Effects[]");
  value_object<Effect>("Effect")
      .field("column", &Effect::column)
      .field("level", &Effect::level)
      .field("against", &Effect::against)
      .field("step", &Effect::step)
      .field("value", &Effect::value)
      .field("low", &Effect::low)
      .field("high", &Effect::high);
  register_list<Effect>("Effect[]");
  expose<summarise_effects, const std::vector<Effects>&, int>("summariseEffects(fits, most)");
}

void bind_tuning() {
  value_object<Axis>("Axis")
      .field("name", &Axis::name)
      .field("symbol", &Axis::symbol)
      .field("values", &Axis::values)
      .field("labels", &Axis::labels);
  register_list<Axis>("Axis[]");
  value_object<Parameter>("Parameter").field("name", &Parameter::name).field("value", &Parameter::value);
  register_list<Parameter>("Parameter[]");
  value_object<Cell>("Cell").field("parameters", &Cell::parameters);
  register_list<Cell>("Cell[]");
  value_object<StageTuning>("StageTuning")
      .field("outcomes", &StageTuning::outcomes)
      .field("axes", &StageTuning::axes)
      .field("cells", &StageTuning::cells)
      .field("scores", &StageTuning::scores)
      .field("chosen", &StageTuning::chosen)
      .field("onEdge", &StageTuning::on_edge)
      .field("effects", &StageTuning::effects)
      .field("raceRows", &StageTuning::race_rows)
      .field("landmarks", &StageTuning::landmarks)
      .field("realRows", &StageTuning::real_rows)
      .field("syntheticRows", &StageTuning::synthetic_rows)
      .field("supportVectors", &StageTuning::support_vectors)
      .field("dimensions", &StageTuning::dimensions);
  register_list<StageTuning>("StageTuning[]");
  value_object<Counts>("Counts")
      .field("fits", &Counts::fits)
      .field("cappedFits", &Counts::capped_fits)
      .field("samplings", &Counts::samplings)
      .field("noDangerSamplings", &Counts::no_danger_samplings)
      .field("fewNeighbourSamplings", &Counts::few_neighbour_samplings)
      .field("skippedCells", &Counts::skipped_cells)
      .field("inseparableCells", &Counts::inseparable_cells);
}

void bind_task_results() {
  value_object<FoldResult>("FoldResult")
      .field("rows", &FoldResult::rows)
      .field("predicted", &FoldResult::predicted)
      .field("scores", &FoldResult::scores)
      .field("probabilities", &FoldResult::probabilities)
      .field("metrics", &FoldResult::metrics)
      .field("confusion", &FoldResult::confusion)
      .field("tuning", &FoldResult::tuning)
      .field("counts", &FoldResult::counts);
  register_list<FoldResult>("FoldResult[]");
  value_object<OutOfFold>("OutOfFold")
      .field("rows", &OutOfFold::rows)
      .field("scores", &OutOfFold::scores)
      .field("weights", &OutOfFold::weights);
  value_object<Trained>("Trained")
      .field("model", &Trained::model)
      .field("tuning", &Trained::tuning)
      .field("counts", &Trained::counts)
      .field("outOfFold", &Trained::out_of_fold);
}

void bind_exploration() {
  value_object<View>("View")
      .field("points", &View::points)
      .field("kinds", &View::kinds)
      .field("synthetic", &View::synthetic)
      .field("parents", &View::parents);
  value_object<Boundary>("Boundary")
      .field("method", &Boundary::method)
      .field("scores", &Boundary::scores)
      .field("support", &Boundary::support);
  register_list<Boundary>("Boundary[]");
  value_object<Exploration>("Exploration")
      .field("rows", &Exploration::rows)
      .field("input", &Exploration::input)
      .field("feature", &Exploration::feature)
      .field("twoFeatures", &Exploration::two_features)
      .field("extent", &Exploration::extent)
      .field("resolution", &Exploration::resolution)
      .field("boundaries", &Exploration::boundaries);
}

}  // namespace

EMSCRIPTEN_BINDINGS(results) {
  bind_scores();
  bind_effects();
  bind_tuning();
  bind_task_results();
  bind_exploration();
}

}  // namespace kernel_smote::bindings
