#pragma once

#include <Eigen/Core>
#include <span>
#include <utility>

#include "data/points.hpp"
#include "kernel/gram_matrix.hpp"
#include "support/checks.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {

inline const Numbers kDefaultGrid{1e-3, 1e-2, 1e-1, 1, 1e1, 1e2, 1e3};

// A Gram matrix with everything it must not outlive.
struct Gram {
  Gram(Points rows, const Kernel& kernel, double cache_bytes = kInfinity)
      : points(std::move(rows)),
        pairs(kernel_family(kernel.name), points, points, none),
        matrix(pairs, kernel, cache_bytes) {}

  Points points;
  MemoryAllowance none;
  PointPairs pairs;
  GramMatrix matrix;
};

// A two-class problem in encoded points. A sign is 1 for class 1, else −1.
struct Problem {
  Points points;
  Numbers signs;
};

Problem problem_of(const Dataset& dataset);

// The two parts of the reference sample of two classes, as scikit-learn scaled them.
Problem reference_training();
Points reference_test();

Eigen::MatrixXd matrix_of(const Values& values);
Points on_a_line(const Numbers& positions);
Numbers flattened(const Eigen::MatrixXd& matrix);
Eigen::VectorXd vector_of(const Numbers& values);
double largest_difference(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b);

// The whole matrix, read by either of the solver's two ways.
Eigen::MatrixXd by_rows(KernelRows& kernel);
Eigen::MatrixXd by_sums(KernelRows& kernel);

// In double precision, by the plain formula.
Eigen::MatrixXd gaussian_between(const Points& left, const Points& right, double gamma);

}  // namespace kernel_smote::testing
