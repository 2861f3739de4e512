#pragma once

#include <cmath>
#include <numbers>

#include "random.hpp"
#include "support/checks.hpp"

namespace kernel_smote::testing {

inline double standard_normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

// Normal scores, the first `rare` of which are positive and `apart` higher.
struct TwoNormals {
  Numbers scores;
  Integers positive;

  TwoNormals(int rows, int rare, double apart, Random random) {
    for (int row = 0; row < rows; ++row) {
      positive.push_back(row < rare ? 1 : 0);
      scores.push_back(standard_normal(random) + apart * positive.back());
    }
  }

  [[nodiscard]] Numbers signs() const {
    Numbers result;
    for (const int label : positive) result.push_back(2 * label - 1);
    return result;
  }
};

}  // namespace kernel_smote::testing
