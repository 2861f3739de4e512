#pragma once

#include <vector>

#include "data/encoding.hpp"
#include "data/prediction.hpp"
#include "kernel/kernel.hpp"
#include "solve/trees/forest.hpp"

namespace kernel_smote {

// Σᵢ coefficientsᵢ k(x, vector vectorsᵢ)
struct Term {
  Kernel kernel;
  std::vector<int> vectors;
  std::vector<double> coefficients;
};

// Tells two of a stage's outcomes apart. Its score is the bias plus those of its scorers that are not empty.
struct Machine {
  static constexpr int kRest = -1;

  int positive = 1;
  int negative = 0;
  double bias = 0;
  std::vector<Term> terms{};
  // One for each encoded feature.
  std::vector<double> weights{};
  Forest forest{};
};

// One decision among outcomes: by one machine for two, else one against one or one against all.
struct Stage {
  // Empty if the machines have only forests.
  Encoding encoding;
  // A class or, negated, the later stage that goes on to decide.
  std::vector<int> outcomes;
  // Encoded points, one after another, shared by the machines.
  std::vector<float> vectors;
  std::vector<Machine> machines;
};

// What every method, kernel and multi-class scheme trains. Only a tree has more than one stage.
struct Model {
  int classes = 2;
  // With two classes, a row is positive when its score is above this.
  double threshold = 0;
  std::vector<Stage> stages;
};

}  // namespace kernel_smote
