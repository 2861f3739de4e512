#include "learn/svm/undersampling.hpp"

#include <algorithm>
#include <cmath>

#include "dense/ordering.hpp"
#include "indexes.hpp"
#include "learn/svm/kernel_learner.hpp"

namespace kernel_smote {
namespace {

constexpr Balancing kUndersampled{.undersampled = true};

class Undersampling final : public SvmMethod {
 public:
  [[nodiscard]] Resampling resample(const Job& job, const Points& /*points*/, std::span<const double> signs,
                                    Random random) const override {
    double majority = std::round(static_cast<double>(std::ranges::count(signs, 1.0)) / job.settings->balance);
    std::vector kept = all_indexes(length(signs));
    random.shuffle(kept);
    std::erase_if(kept, [&](int row) { return signs[row] < 0 && majority-- < 1; });
    sort_numbers(kept);
    return {.kept = kept};
  }

  [[nodiscard]] bool has_low_rank(const Settings& /*settings*/) const override { return true; }

  [[nodiscard]] std::optional<Balancing> balancing() const override { return kUndersampled; }

  [[nodiscard]] double effective_rows(ContestSize size) const override { return 2 * size.minority; }
};

}  // namespace

Method undersample_method() {
  return {.name = "undersample",
          .title = "Under-sampling",
          .description = "Keeps a random share of the common rows, as many as the rare class has.",
          .group = "sampling",
          .complexity = 4,
          .joint = true,
          .balancing = kUndersampled,
          .learner = svm_learner(std::make_shared<Undersampling>())};
}

}  // namespace kernel_smote
