#pragma once

#include <string>
#include <vector>

#include "kernel/kernel.hpp"
#include "model/model.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote {

// One point of the search grid.
struct Cell {
  // Differs from the task's method only in a blend.
  std::string method;
  // ν for a one-class machine.
  double c = 0;
  Kernel kernel;
};

// What went into fitted machines.
struct FitSize {
  int real_rows = 0;
  int synthetic_rows = 0;
  int support_vectors = 0;
  // Of the empirical kernel map; 0 without one.
  int dimensions = 0;
};

struct StageTuning : FitSize {
  // The classes on each branch.
  std::vector<std::vector<int>> outcomes;
  std::vector<Cell> cells;
  // Each cell's inner score, or NaN if it was skipped.
  std::vector<double> scores;
  // Best first. Only a blend has several.
  std::vector<int> chosen;
  // The best cell has the first or last of several values of C or of γ.
  bool on_edge = false;
};

// How often things happened that the reader of a report should know of.
struct Counts {
  int fits = 0;
  int capped_fits = 0;
  int samplings = 0;
  int no_danger_samplings = 0;
  int few_neighbour_samplings = 0;
  int skipped_cells = 0;
  int inseparable_cells = 0;
};

struct OutOfFold {
  std::vector<int> rows;
  std::vector<double> scores;
  // How many rows of the data set each stands for: 1 unless the training rows were capped.
  std::vector<double> weights;
};

struct Trained {
  Model model;
  std::vector<StageTuning> tuning;
  Counts counts;
  // From the inner folds. Two classes only, and only on request.
  OutOfFold out_of_fold;
  // The real rows whose multiplier is not 0, in the first stage.
  std::vector<int> support_rows;
};

struct FoldResult : Prediction, Scored {
  // The test rows.
  std::vector<int> rows;
  std::vector<StageTuning> tuning;
  Counts counts;
};

}  // namespace kernel_smote
