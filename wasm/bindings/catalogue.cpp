#include <emscripten/bind.h>

#include <string>
#include <vector>

#include "convert.hpp"
#include "data/bends.hpp"
#include "kernel/kernel.hpp"
#include "learn/methods.hpp"
#include "stats/distributions.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote::bindings {
namespace {

struct MethodEntry : Method {
  // Its own, without a kernel's.
  std::vector<Axis> axes;
  bool is_sampler = false;
};

struct KernelEntry : KernelFamily {
  std::vector<Axis> axes;
};

// The core's tables, from which the options, the help text and the page's controls are made.
struct Catalogue {
  std::vector<MethodEntry> methods;
  std::vector<MethodGroup> groups;
  std::vector<KernelEntry> kernels;
  std::vector<std::string> metrics;
  Settings defaults;
  int most_levels = kMostLevels;
  double rounding_share = kRoundingShare;
  double significance = kSignificanceLevel;
};

Catalogue catalogue() {
  Catalogue tables;
  tables.groups = {method_groups().begin(), method_groups().end()};
  // The linear kernel has no axis, and the plain SVM only its first.
  for (const Method& method : methods())
    tables.methods.push_back({method, default_axes(method, "linear"), method.samples()});
  for (const KernelFamily& family : kernel_families()) {
    const std::vector axes = default_axes(method_named("svc"), family.name);
    tables.kernels.push_back({family, {axes.begin() + 1, axes.end()}});
  }
  for (const NamedMetric& metric : search_metrics()) tables.metrics.emplace_back(metric.name);
  return tables;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  using emscripten::value_object;
  value_object<MethodEntry>("MethodEntry")
      .field("name", &Method::name)
      .field("title", &Method::title)
      .field("description", &Method::description)
      .field("group", &Method::group)
      .field("references", &Method::references)
      .field("solver", &Method::solver)
      .field("maps", &Method::maps)
      .field("joint", &Method::joint)
      .field("samples", &MethodEntry::is_sampler)
      .field("complexity", &Method::complexity)
      .field("takesKernel", &Method::takes_kernel)
      .field("byDefault", &Method::by_default)
      .field("axes", &MethodEntry::axes);
  register_list<MethodEntry>("MethodEntry[]");
  value_object<MethodGroup>("MethodGroup")
      .field("name", &MethodGroup::name)
      .field("title", &MethodGroup::title);
  register_list<MethodGroup>("MethodGroup[]");
  value_object<KernelEntry>("KernelEntry")
      .field("name", &KernelFamily::name)
      .field("title", &KernelFamily::title)
      .field("description", &KernelFamily::description)
      .field("gamma", &KernelFamily::gamma)
      .field("degree", &KernelFamily::degree)
      .field("coef0", &KernelFamily::coef0)
      .field("axes", &KernelEntry::axes);
  register_list<KernelEntry>("KernelEntry[]");
  value_object<Catalogue>("Catalogue")
      .field("methods", &Catalogue::methods)
      .field("groups", &Catalogue::groups)
      .field("kernels", &Catalogue::kernels)
      .field("metrics", &Catalogue::metrics)
      .field("defaults", &Catalogue::defaults)
      .field("mostLevels", &Catalogue::most_levels)
      .field("roundingShare", &Catalogue::rounding_share)
      .field("significance", &Catalogue::significance);
  emscripten::function("catalogue", &catalogue);
}

}  // namespace kernel_smote::bindings
