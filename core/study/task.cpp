#include "study/task.hpp"

#include <numeric>

#include "validate/rows.hpp"

namespace kernel_smote {

std::vector<int> training_quotas(std::span<const int> class_rows, const Settings& settings) {
  if (settings.max_train <= 0 || std::reduce(class_rows.begin(), class_rows.end()) <= settings.max_train) {
    return {class_rows.begin(), class_rows.end()};
  }
  return proportional_quotas(class_rows, settings.max_train, settings.inner_folds);
}

}  // namespace kernel_smote
