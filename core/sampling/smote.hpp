#pragma once

#include <span>
#include <vector>

#include "indexes.hpp"
#include "random.hpp"
#include "sampling/neighbours.hpp"

namespace kernel_smote {

enum class RowKind { kMajority, kSafe, kDanger, kNoise };

// A synthetic row: `step` of the way from one minority row to another, in whichever space they were found.
struct Mixture {
  int from = 0;
  int to = 0;
  double step = 0;
};

struct SmoteOptions {
  int count = 0;
  // Whether only the rows in danger are seeds.
  bool borderline = true;
  int neighbours = 5;
  int danger_neighbours = 10;
};

struct Sample {
  std::vector<Mixture> mixtures;
  // All minority rows served as seeds, since none was in danger.
  bool no_danger = false;
  // There were fewer neighbours than asked for.
  bool few_neighbours = false;
};

// In both, `signs` is positive for a minority row and negative for the others.

// A minority row is in danger when at least half, but not all, of its nearest rows are of the other class.
std::vector<RowKind> row_kinds(const NeighbourSearch& nearest, std::span<const double> signs,
                               int danger_neighbours);

Sample smote(const NeighbourSearch& nearest, std::span<const double> signs, const SmoteOptions& options,
             Random random);

// The synthetic points, given the real ones as the rows of an Eigen matrix.
template <class Matrix>
Matrix mix(const Matrix& points, std::span<const Mixture> mixtures) {
  Matrix mixed(length(mixtures), points.cols());
  for (int i = 0; const auto& [from, to, step] : mixtures) {
    mixed.row(i++) =
        points.row(from) + static_cast<Matrix::Scalar>(step) * (points.row(to) - points.row(from));
  }
  return mixed;
}

}  // namespace kernel_smote
