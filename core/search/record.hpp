#pragma once

// What tuning leaves for the report.

#include <vector>

#include "data/effects.hpp"
#include "search/cell.hpp"

namespace kernel_smote {

// What went into fitted machines.
struct FitSize {
  int real_rows = 0;
  int synthetic_rows = 0;
  int support_vectors = 0;
  // Of the empirical kernel map; 0 without one.
  int dimensions = 0;
  // Of a low-rank fit; 0 for an exact one.
  int landmarks = 0;
};

struct StageTuning : FitSize {
  // The classes on each branch.
  std::vector<std::vector<int>> outcomes;
  std::vector<Axis> axes;
  std::vector<Cell> cells;
  // Each cell's inner score, or NaN if it was skipped. Empty if the cells were not searched.
  std::vector<double> scores;
  // Best first. Only an ensemble of cells has several.
  std::vector<int> chosen;
  // The best cell has the first or last value of an open-ended axis.
  bool on_edge = false;
  Effects effects{};
  // The rows that each heat of a race trained on. Empty after a full search.
  std::vector<int> race_rows{};
};

// The record of a learner that found its one parameter without the search. It has no scores to show.
inline StageTuning self_tuned(const Axis& axis, double value, int rows) {
  StageTuning tuning;
  tuning.real_rows = rows;
  tuning.axes = {axis};
  tuning.cells = {{.parameters = {{.name = axis.name, .value = value}}}};
  tuning.chosen = {0};
  return tuning;
}

// How often things happened that the reader of a report should know of.
struct Counts {
  int fits = 0;
  int capped_fits = 0;
  int samplings = 0;
  int no_danger_samplings = 0;
  int few_neighbour_samplings = 0;
  int skipped_cells = 0;
  int inseparable_cells = 0;

  Counts& operator+=(const Counts& more) {
    for (const auto count :
         {&Counts::fits, &Counts::capped_fits, &Counts::samplings, &Counts::no_danger_samplings,
          &Counts::few_neighbour_samplings, &Counts::skipped_cells, &Counts::inseparable_cells}) {
      this->*count += more.*count;
    }
    return *this;
  }
};

}  // namespace kernel_smote
