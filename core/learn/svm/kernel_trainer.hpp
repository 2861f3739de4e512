#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kernel/point_pairs.hpp"
#include "learn/svm/kernel_learner.hpp"

namespace kernel_smote {

// Some methods on one training part: its encoding, and each one's sample for each pair of sides. A fit's
// vectors are points of the pool.
class KernelTrainer final : public Trainer {
 public:
  // `members` must outlive this.
  KernelTrainer(const Job& job, std::span<const NamedSvm> members, const TrainingPart& part);

  std::vector<CellFit> fit(std::span<const Cell> path) override;
  Eigen::MatrixXd test_scores(std::span<const CellFit> fits) override;
  Eigen::MatrixXd training_scores(std::span<const CellFit> fits, std::span<const int> positions) override;
  std::vector<int> out_of_reach(const Cell& cell) override;
  [[nodiscard]] Stage stage(std::vector<Machine> machines) const override;

 private:
  // One method on one contest.
  struct Entry {
    const SvmMethod* method;
    Machine machine;
    double orientation;
    Random random;
    // Both for the real rows and then the synthetic ones: where each is in the pool, and its sign.
    std::vector<int> vectors{};
    std::vector<double> signs{};
    // As in Contest.
    std::vector<int> labels{};
    int real_rows = 0;
    Points points{};
    // Which of the points, if the fit is of low rank.
    std::vector<int> landmarks{};
    // The points against the landmarks, or else against themselves.
    std::optional<PointPairs> pairs{};
  };

  void add_entry(const SvmMethod& method, const Contest& contest, Random random);
  std::vector<BinaryFit> fit_entry(Entry& entry, const Kernel& kernel, std::span<const Cell> path) const;
  // `index` counts the machines of a joint entry.
  void add_machine(CellFit& cell, const Entry& entry, int index, const Kernel& kernel,
                   const BinaryFit& fit) const;
  [[nodiscard]] Eigen::MatrixXd scores(std::span<const CellFit> fits, PointPairs& pairs) const;

  Job job_;
  std::span<const NamedSvm> members_;
  std::vector<int> training_rows_;
  std::shared_ptr<const Encoding> encoding_;
  bool narrowed_ = false;
  double gram_bytes_ = 0;
  MemoryAllowance measures_;
  // The training rows, then the synthetic points that `mixtures_` make of them.
  Points pool_;
  std::vector<Mixture> mixtures_;
  std::deque<Entry> entries_;
  std::optional<PointPairs> against_test_;
};

}  // namespace kernel_smote
