#include "resample/resample.hpp"

#include <emscripten/bind.h>

#include <utility>

#include "convert.hpp"

namespace kernel_smote::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(SamplingProgress);

Resampled run_resample(Dataset dataset, Settings settings, const Task& task,
                       const SamplingProgress& on_progress) {
  return guarded([&] {
    return resample(Study(std::move(dataset), std::move(settings)), task,
                    [&](double share) { on_progress(share); });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(resample) {
  emscripten::value_object<Resampled>("Resampled")
      .field("rows", &Resampled::rows)
      .field("realRows", &Resampled::real_rows)
      .field("cells", &Resampled::cells)
      .field("kernel", &Resampled::kernel)
      .field("counts", &Resampled::counts);
  emscripten::register_type<SamplingProgress>("(fraction: number) => void");
  emscripten::function("resample(dataset, settings, task, onProgress)", &run_resample);
}

}  // namespace kernel_smote::bindings
