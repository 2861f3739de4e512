#include <emscripten/bind.h>

#include <string>
#include <vector>

#include "convert.hpp"
#include "kernel/kernel.hpp"
#include "stats/metrics.hpp"
#include "study/methods.hpp"

namespace kernel_smote::bindings {
namespace {

// The core's tables, from which the options, the help text and the page's controls are made.
struct Catalogue {
  std::vector<Method> methods;
  std::vector<KernelFamily> kernels;
  std::vector<std::string> metrics;
  int most_levels = kMostLevels;
};

Catalogue catalogue() {
  Catalogue tables{.methods = {methods().begin(), methods().end()},
                   .kernels = {kernel_families().begin(), kernel_families().end()},
                   .metrics = {}};
  for (const SearchMetric& metric : search_metrics()) tables.metrics.emplace_back(metric.name);
  return tables;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  using emscripten::value_object;
  value_object<Method>("MethodEntry")
      .field("name", &Method::name)
      .field("title", &Method::title)
      .field("description", &Method::description);
  register_list<Method>("MethodEntry[]");
  value_object<KernelFamily>("KernelEntry")
      .field("name", &KernelFamily::name)
      .field("title", &KernelFamily::title)
      .field("description", &KernelFamily::description)
      .field("gamma", &KernelFamily::gamma)
      .field("degree", &KernelFamily::degree)
      .field("coef0", &KernelFamily::coef0);
  register_list<KernelFamily>("KernelEntry[]");
  value_object<Catalogue>("Catalogue")
      .field("methods", &Catalogue::methods)
      .field("kernels", &Catalogue::kernels)
      .field("metrics", &Catalogue::metrics)
      .field("mostLevels", &Catalogue::most_levels);
  emscripten::function("catalogue", &catalogue);
}

}  // namespace kernel_smote::bindings
