#pragma once

#include <span>
#include <vector>

#include "data/points.hpp"
#include "kernel/gram_matrix.hpp"
#include "kernel/point_pairs.hpp"
#include "random.hpp"
#include "sampling/smote.hpp"
#include "solve/dual/solver.hpp"
#include "study/job.hpp"

namespace kernel_smote {

// A kernel expansion that is above 0 for the minority.
struct BinaryFit : FitSize {
  // For each of the trainer's real rows, then each of its synthetic points.
  std::vector<double> coefficients;
  double bias = 0;
  bool inseparable = false;
  // Which of the trainer's real rows have a multiplier.
  std::vector<int> support_rows;
};

// How many synthetic rows a method makes, and from which neighbours.
SmoteOptions smote_options(const Method& method, const Settings& settings, std::span<const double> signs);

// One method on one two-class problem. What does not depend on the kernel's parameters, such as a sample in
// input space, is made once.
class BinaryTrainer {
 public:
  // Trains on `rows` of `pool`. `signs` is 1 for the minority among them and −1 for the majority.
  BinaryTrainer(const Job& job, const Method& method, const Points& pool, std::vector<int> rows,
                std::vector<double> signs, Random random, MemoryAllowance& allowance);
  BinaryTrainer(const BinaryTrainer&) = delete;
  BinaryTrainer(BinaryTrainer&&) = delete;
  BinaryTrainer& operator=(const BinaryTrainer&) = delete;
  BinaryTrainer& operator=(BinaryTrainer&&) = delete;
  ~BinaryTrainer() = default;

  // Those of the given rows that the method keeps.
  [[nodiscard]] const std::vector<int>& real_rows() const { return rows_; }
  // Its synthetic points, in the coordinates of `pool`.
  [[nodiscard]] Points synthetic_points(const Points& pool) const { return mix(pool, mixtures_); }

  // One fit for each of the ascending `costs`.
  std::vector<BinaryFit> fit(const Kernel& kernel, std::span<const double> costs, double cache_bytes);

 private:
  Points sample_points(const Points& pool);
  std::vector<Mixture> oversample(const NeighbourSearch& nearest);
  [[nodiscard]] DualProblem dual_problem(int rows) const;
  std::vector<BinaryFit> fit_in_feature_space(GramMatrix& gram, std::span<const double> costs);
  std::vector<BinaryFit> fit_path(KernelRows& kernel, std::span<const double> costs);
  [[nodiscard]] BinaryFit finish(Solution solution, int real_rows) const;

  Job job_;
  const Method* method_;
  std::vector<int> rows_;
  std::vector<double> signs_;
  Random random_;
  // Between rows of the pool.
  std::vector<Mixture> mixtures_;
  Points points_;
  PointPairs pairs_;
};

}  // namespace kernel_smote
