#include "learn/svm/threshold_method.hpp"

#include "learn/moved_threshold.hpp"
#include "learn/svm/balancing.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {

Method threshold_method() {
  const auto best_gm_shift = [](std::span<const double> scores, std::span<const double> signs) {
    return best_gm_step(scores, std::vector(signs.size(), 1.0), signs);
  };
  return {.name = "threshold",
          .title = "Moved threshold",
          .description = "A plain SVM whose cut-off is moved to the best GM on held-out scores.",
          .group = "boundaries",
          .complexity = 4,
          .joint = true,
          .learner = with_threshold(svc_method().learner, best_gm_shift)};
}

}  // namespace kernel_smote
