#pragma once

#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "progress.hpp"
#include "random.hpp"
#include "solve/trees/forest.hpp"
#include "solve/trees/grower.hpp"
#include "validate/partition.hpp"

namespace kernel_smote {

// About how many rounds a real table takes.
inline constexpr double kUsualRounds = 200;

struct BoostingPlan {
  TreeShape shape{};
  int number_bins = 255;
  // Each tree sees this share of the rows, and this many of the columns.
  double row_share = 0.8;
  int columns = 1;
  int most_rounds = 1000;
};

// Grows the trees and the bins with the table. Nothing in it is searched.
BoostingPlan boosting_plan(int rows, int columns);

struct BoostedTrees {
  // The mean of the parts' models, in log odds of class 1.
  Forest forest;
  double bias = 0;
  int rounds = 0;
  // For each part, the scores that its own model gives its held-out rows.
  std::vector<std::vector<double>> held_out;
};

// Gradient boosting of the logistic loss (Friedman, 2001) on histograms, with second-order steps. The parts'
// models grow side by side, and end at the round where their held-out loss is least. With no held-out rows,
// they run all the rounds.
BoostedTrees boost_trees(
    const Features& features, const LabelledRows& rows, std::span<const Partition> parts,
    const BoostingPlan& plan, const Random& random, const Progress& progress = [](double /*share*/) {});

}  // namespace kernel_smote
