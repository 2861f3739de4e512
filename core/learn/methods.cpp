#include "learn/methods.hpp"

#include <utility>

#include "learn/adaptive/adaptive.hpp"
#include "learn/baselines/logistic.hpp"
#include "learn/baselines/trees.hpp"
#include "learn/learner.hpp"
#include "learn/svm/balancing.hpp"
#include "learn/svm/blend.hpp"
#include "learn/svm/granular.hpp"
#include "learn/svm/one_class.hpp"
#include "learn/svm/threshold_method.hpp"
#include "learn/svm/undersampling.hpp"
#include "learn/svm/z_svm.hpp"
#include "learn/variants/bagging.hpp"
#include "learn/variants/boosted.hpp"
#include "learn/variants/scaled_margins.hpp"
#include "named.hpp"

namespace kernel_smote {
namespace {

std::vector<Method>& method_table() {
  // In the order that lists show them.
  // clang-format off
  static std::vector table{
      svc_method(),
      weighted_method(),
      bs_method(),
      bks_method(),
      adaptive_method(),
      smote_method(),
      ks_method(),
      undersample_method(),
      sdc_method(),
      threshold_method(),
      zsvm_method(),
      gssvm_method(),
      wsdsvm_method(),
      minsvm_method(),
      gsvm_method(),
      oneclass_method(),
      blend_method(),
      boostsvm_method(),
      bagsvm_method(),
      logistic_method(),
      trees_method(),
  };
  // clang-format on
  return table;
}

}  // namespace

std::span<const MethodGroup> method_groups() {
  static const std::vector<MethodGroup> kGroups{{.name = "weights", .title = "Plain and weighted"},
                                                {.name = "sampling", .title = "Sampling"},
                                                {.name = "boundaries", .title = "Moved boundaries"},
                                                {.name = "ensembles", .title = "Ensembles"},
                                                {.name = "baselines", .title = "Baselines"}};
  return kGroups;
}

std::span<const Method> methods() { return method_table(); }

const Method& method_named(std::string_view name) { return entry_named(methods(), name, "method"); }

Job job_for(const Dataset& dataset, const Settings& settings, const Method& method, std::string_view kernel) {
  const KernelFamily& family = kernel_family(method.takes_kernel ? kernel : "linear");
  const Scaling asked = settings.scaling.empty() ? method.scaling : scaling_named(settings.scaling);
  return {.dataset = &dataset,
          .settings = &settings,
          .family = &family,
          .scaling = family.unit_range ? Scaling::kUnitRange : asked};
}

std::vector<Axis> default_axes(const Method& method, std::string_view kernel) {
  const Dataset empty;
  const Settings defaults;
  return method.learner->axes(job_for(empty, defaults, method, kernel));
}

void add_method(Method method) { method_table().push_back(std::move(method)); }

}  // namespace kernel_smote
