#pragma once

// SVMs on more rows than an exact fit can take: Newton's method on landmark features, with the hinge's corner
// rounded off (after Fine and Scheinberg, and Lee and Mangasarian).

#include <span>
#include <vector>

#include "learn/svm/svm_method.hpp"
#include "solve/low_rank/landmark_rows.hpp"

namespace kernel_smote {

// Whether a problem of so many real rows is fitted that way. On a race's sample it is the whole problem's
// size that counts, so that cells are judged as they will be fitted.
bool needs_low_rank(const Job& job, double rows);

// More where there is more to learn, which rare rows limit. Fewer serve to compare cells.
int landmark_count(const Job& job, ContestSize size);

// Ascending positions of random rows: half of them from the minority, if it has so many.
std::vector<int> choose_landmarks(const Job& job, std::span<const double> signs, Random random);

// As SvmProblem, without the kernel matrix.
struct LowRankProblem {
  Job job;
  LandmarkRows* features;
  // Which rows they are.
  std::span<const int> landmarks;
  std::span<const double> signs;
  int real_rows;
  Random random;
};

// One fit for each cell's C, which each row's weight multiplies. `features` are the problem's, and may go on
// with more rows of the minority.
std::vector<BinaryFit> solve_low_rank(const LowRankProblem& problem, FeatureRows& features,
                                      std::vector<double> row_weights, std::span<const Cell> path);

}  // namespace kernel_smote
