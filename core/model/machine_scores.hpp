#pragma once

#include <Eigen/Core>
#include <array>
#include <span>
#include <vector>

#include "kernel/point_pairs.hpp"
#include "model/model.hpp"

namespace kernel_smote {

// Scores points with the biases and terms of some machines. A kernel value that several of them need is
// computed once.
class MachineScorer {
 public:
  MachineScorer(std::span<const Machine> machines, int vectors);

  // `pairs` sets the machines' vectors against the points. A row a point, a column a machine.
  [[nodiscard]] Eigen::MatrixXd scores(PointPairs& pairs) const;

  [[nodiscard]] const Eigen::RowVectorXd& biases() const { return biases_; }

 private:
  struct Share {
    int machine;
    // For each vector of the batch.
    std::array<double, RowCache::kRowsHeld> coefficients;
  };
  // A few vectors under one kernel, and what each machine takes of them.
  struct Batch {
    int kernel;
    std::vector<int> vectors;
    std::vector<Share> shares;
  };

  void add_batches(std::span<const Machine> machines, int kernel, int vectors);

  std::vector<Kernel> kernels_;
  std::vector<Batch> batches_;
  Eigen::RowVectorXd biases_;
};

// The scores of all of a stage's machines, for a modest number of rows: a row a row, a column a machine.
Eigen::MatrixXd stage_scores(const Stage& stage, const Features& features, std::span<const int> rows);

// Combines the machines of one stage. Votes that tie go to the outcome with the greater sum of scores.
Prediction decide(std::span<const Machine> machines, const Eigen::Ref<const Eigen::MatrixXd>& scores,
                  int outcomes);

}  // namespace kernel_smote
