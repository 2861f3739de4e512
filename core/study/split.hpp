#pragma once

#include <Eigen/Core>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "data/points.hpp"
#include "random.hpp"
#include "study/binary_trainer.hpp"
#include "study/grid.hpp"
#include "study/job.hpp"

namespace kernel_smote {

// A stage's machines at one cell. Their vectors are points of the split that fitted them.
struct CellFit : FitSize {
  std::vector<Machine> machines;
  bool inseparable = false;
  // Rows of the data set that have a multiplier, once for each machine.
  std::vector<int> support_rows;
};

// Divides a task's memory among its caches.
struct CacheBudget {
  CacheBudget(const Job& job, int training_rows);

  // Includes what kept measures have left of their allowance.
  [[nodiscard]] double gram_bytes() const { return least_gram_bytes + measures.bytes; }

  double least_gram_bytes;
  MemoryAllowance measures;
};

// The rows that a machine is about, and +1 or −1 for the side of each.
struct Sides {
  std::vector<int> positions;
  std::vector<double> signs;
};

Sides sides_of(const Machine& machine, std::span<const int> labels);

// Everything that is fitted on one set of training rows: the encoding, the samples and the machines. The rows
// to check are only ever encoded and scored, so nothing can leak from them.
class Split {
 public:
  // `budget` must outlive this.
  Split(const Job& job, const LabelledRows& training, std::span<const int> checked, Random random,
        CacheBudget& budget);
  Split(const Split&) = delete;
  Split(Split&&) = delete;
  Split& operator=(const Split&) = delete;
  Split& operator=(Split&&) = delete;
  ~Split() = default;

  // One fit for each of `cells`, in their order.
  std::vector<CellFit> fit(const Grid& grid, std::span<const int> cells);

  // The checked rows' scores: a column for each machine of each fit.
  Eigen::MatrixXd scores(std::span<const CellFit> fits);

  // Positions among the checked rows of those that every fit with this kernel must score by its bias alone.
  std::vector<int> out_of_reach(const Kernel& kernel) { return against_checked_->out_of_reach(kernel); }

  // A stage that stands alone, with only the vectors that the machines use. Its outcomes are left empty.
  [[nodiscard]] Stage stage(std::vector<Machine> machines) const;

 private:
  struct Contest {
    Machine machine;
    // −1 if the machine's negative side is the minority.
    double orientation;
    int member;
    // Where in the pool each of the trainer's points is.
    std::vector<int> vectors;
  };

  void add_contest(int member, const Machine& machine, std::span<const int> labels, Random random,
                   MemoryAllowance& allowance);
  void add_machine(CellFit& cell, int contest, const Kernel& kernel, const BinaryFit& fit) const;

  Job job_;
  std::vector<int> training_rows_;
  const CacheBudget* budget_;
  // The training rows, then every trainer's synthetic points.
  Points pool_;
  std::vector<Contest> contests_;
  std::deque<BinaryTrainer> trainers_;
  std::unique_ptr<PointPairs> against_checked_;
};

}  // namespace kernel_smote
