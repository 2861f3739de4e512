#pragma once

#include <string>
#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"

namespace kernel_smote {

struct ExploreRequest {
  std::string kernel = "gaussian";
  double gamma = 1;
  double c = 1;
  int neighbours = 5;
  // Whose boundaries to find.
  std::vector<std::string> methods{};
};

// Borderline-SMOTE in one space, drawn in two of its dimensions. Points are x, y pairs.
struct View {
  std::vector<double> points;
  // Each a RowKind.
  std::vector<int> kinds;
  std::vector<double> synthetic;
  // Two for each synthetic point.
  std::vector<int> parents;
};

struct Boundary {
  std::string method;
  // On a square lattice over the extent, corners included, row after row from the lowest y.
  std::vector<double> scores;
  // Positions in Exploration::rows.
  std::vector<int> support;
};

struct Exploration {
  // The rows shown: all, or a sample of a large table.
  std::vector<int> rows;
  // Two numeric columns in their own units; otherwise the first two principal components.
  View input;
  // The two leading dimensions of the empirical feature space.
  View feature;
  bool two_features = false;
  // The rest is for two features only. The extent is x0, x1, y0, y1.
  std::vector<double> extent;
  int resolution = 0;
  std::vector<Boundary> boundaries;
};

// A picture of the methods on all shown rows, for two classes. Nothing here is cross-validated.
Exploration explore(const Dataset& dataset, Settings settings, const ExploreRequest& request);

}  // namespace kernel_smote
