#include "learn/svm/kernel_learner.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include "indexes.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "learn/svm/kernel_axes.hpp"
#include "learn/svm/kernel_trainer.hpp"
#include "learn/svm/low_rank.hpp"

namespace kernel_smote {
namespace {

// Fitted to timed tables. Where the classes lie apart, one fit on n rows takes kFitSeconds × n^kRowExponent.
// Overlap makes more support vectors, and lets fewer cells be skipped.
constexpr double kFitSeconds = 5.5e-11;
constexpr double kRowExponent = 2.1;
constexpr double kSlowingByOverlap = 8;
// One feature's part in one kernel value.
constexpr double kProductSeconds = 2e-11;

// A low-rank fit: its passes, for each row and landmark, and its Hessians, for each pair of landmarks and
// each row that is ever in their sample.
constexpr double kPassesSeconds = 2.2e-9;
constexpr double kHessianSeconds = 3.5e-11;
constexpr double kSummedRowsPerLandmark = 16;

class OnKernels final : public Trainable {
 public:
  explicit OnKernels(std::vector<NamedSvm> members) : members_(std::move(members)) {}

  [[nodiscard]] std::vector<Axis> axes(const Job& job) const override {
    std::vector axes = members_.front().method->axes(*job.settings);
    std::ranges::move(kernel_axes(job), std::back_inserter(axes));
    if (members_.size() == 1) return axes;
    Axis& member = axes.emplace_back(Axis{.name = "method", .symbol = "Method", .values = {}});
    for (const NamedSvm& named : members_) {
      member.values.push_back(length(member.values));
      member.labels.push_back(named.name);
    }
    return axes;
  }

  [[nodiscard]] std::unique_ptr<Trainer> prepare(const Job& job, const TrainingPart& part) const override {
    return std::make_unique<KernelTrainer>(job, members_, part);
  }

  [[nodiscard]] double path_seconds(const Job& job, std::span<const double> class_rows) const override {
    const double cells = length(axes(job).front().values);
    const double width = job.dataset->features.width();
    double seconds = 0;
    for (const NamedSvm& member : members_) {
      for (const ContestSize size : contest_sizes(class_rows, *job.settings)) {
        const double rows = member.method->effective_rows(size);
        if (member.method->has_low_rank(*job.settings) &&
            needs_low_rank(job, std::min(rows, size.minority + size.majority))) {
          const double landmarks = landmark_count(job, size);
          const double summed = std::min(rows, kSummedRowsPerLandmark * landmarks);
          seconds += landmarks * (rows * width * kProductSeconds +
                                  cells * (rows * kPassesSeconds + summed * landmarks * kHessianSeconds));
        } else {
          seconds += rows * rows * width * kProductSeconds + cells * kFitSeconds *
                                                                 std::pow(rows, kRowExponent) *
                                                                 (1 + kSlowingByOverlap * job.overlap);
        }
      }
    }
    if (job.family->learnt) {
      // The paths share one learnt kernel.
      seconds += kernel_learning_seconds(job, std::reduce(class_rows.begin(), class_rows.end())) /
                 length(kernel_axes(job).front().values);
    }
    return seconds / length(members_);
  }

  // A γ near 1 / features suits scaled data.
  [[nodiscard]] double remoteness(const Job& job, const Cell& cell) const override {
    return std::abs(std::log(cell["gamma"] * length(job.dataset->features.levels)));
  }

  [[nodiscard]] bool is_convex(const Job& job, const Cell& cell) const override {
    return job.family->definite && cell["coef0"] >= 0;
  }

 private:
  std::vector<NamedSvm> members_;
};

}  // namespace

std::shared_ptr<const Trainable> on_kernels(std::vector<NamedSvm> members) {
  return std::make_shared<OnKernels>(std::move(members));
}

std::shared_ptr<const Learner> svm_learner(std::shared_ptr<const SvmMethod> method) {
  return searched(on_kernels({{.name = {}, .method = std::move(method)}}));
}

}  // namespace kernel_smote
