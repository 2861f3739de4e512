#include <emscripten/bind.h>

#include <string>
#include <utility>
#include <vector>

#include "convert.hpp"
#include "data/checks.hpp"
#include "explain/reasons.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"
#include "study/study.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;

EMSCRIPTEN_DECLARE_VAL_TYPE(HeartbeatCallback);

// A checked model, kept on this side so that batches of rows need not send it again.
class Predictor {
 public:
  Predictor(Model model, const std::vector<int>& levels) : model_(std::move(model)) {
    guarded([&] { check_model(model_, length(levels)); });
  }

  [[nodiscard]] Prediction predict_rows(const Features& features) const {
    return guarded([&] {
      check_features(features);
      return predict(model_, features, all_indexes(features.rows));
    });
  }

  [[nodiscard]] Reasons reasons(const Features& features, const std::vector<double>& typical, int most,
                                const HeartbeatCallback& on_beat) const {
    const Heartbeat heartbeat([&] { on_beat(); });
    return guarded([&] {
      check_features(features);
      return reasons_for(model_, features, typical, most);
    });
  }

 private:
  Model model_;
};

std::vector<double> typical_row_of(const Study& study) { return typical_row(study.dataset().features); }

void bind_lists() {
  register_list<int>("Int32Array");
  register_list<float>("Float32Array");
  register_list<double>("Float64Array");
  register_list<std::string>("string[]");
  register_list<std::vector<int>>("Int32Array[]");
}

void bind_model() {
  value_object<Kernel>("Kernel")
      .field("name", &Kernel::name)
      .field("gamma", &Kernel::gamma)
      .field("degree", &Kernel::degree)
      .field("coef0", &Kernel::coef0);
  value_object<Encoding>("Encoding")
      .field("columns", &Encoding::columns)
      .field("levels", &Encoding::levels)
      .field("fill", &Encoding::fill)
      .field("offset", &Encoding::offset)
      .field("scale", &Encoding::scale)
      .field("clamp", &Encoding::clamp)
      .field("centre", &Encoding::centre)
      .field("rate", &Encoding::rate)
      .field("knotEnds", &Encoding::knot_ends)
      .field("knots", &Encoding::knots)
      .field("heights", &Encoding::heights);
  value_object<Term>("Term")
      .field("kernel", &Term::kernel)
      .field("vectors", &Term::vectors)
      .field("coefficients", &Term::coefficients);
  register_list<Term>("Term[]");
  value_object<Forest>("Forest")
      .field("roots", &Forest::roots)
      .field("columns", &Forest::columns)
      .field("thresholds", &Forest::thresholds)
      .field("missingLeft", &Forest::missing_left)
      .field("levelEnds", &Forest::level_ends)
      .field("left", &Forest::left)
      .field("right", &Forest::right)
      .field("levels", &Forest::levels)
      .field("leaves", &Forest::leaves);
  value_object<Machine>("Machine")
      .field("positive", &Machine::positive)
      .field("negative", &Machine::negative)
      .field("bias", &Machine::bias)
      .field("terms", &Machine::terms)
      .field("weights", &Machine::weights)
      .field("forest", &Machine::forest);
  register_list<Machine>("Machine[]");
  value_object<Stage>("Stage")
      .field("encoding", &Stage::encoding)
      .field("outcomes", &Stage::outcomes)
      .field("vectors", &Stage::vectors)
      .field("machines", &Stage::machines);
  register_list<Stage>("Stage[]");
  value_object<Model>("Model")
      .field("classes", &Model::classes)
      .field("threshold", &Model::threshold)
      .field("stages", &Model::stages);
}

void bind_predictor() {
  value_object<Features>("Features")
      .field("rows", &Features::rows)
      .field("levels", &Features::levels)
      .field("values", &Large<&Features::values>::get, &Large<&Features::values>::set);
  value_object<Prediction>("Prediction")
      .field("predicted", &Prediction::predicted)
      .field("scores", &Prediction::scores);
  value_object<Reasons>("Reasons").field("columns", &Reasons::columns).field("effects", &Reasons::effects);
  emscripten::register_type<HeartbeatCallback>("() => void");
  emscripten::function("typicalRow(study)", &typical_row_of);
  emscripten::class_<Predictor>("Predictor")
      .constructor<Model, const std::vector<int>&>()
      .function("predict(features)", &Predictor::predict_rows)
      .function("reasons(features, typical, most, onBeat)", &Predictor::reasons);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  bind_lists();
  bind_model();
  bind_predictor();
}

}  // namespace kernel_smote::bindings
