#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>

#include "kernel/gram_matrix.hpp"

namespace kernel_smote {

// Multiplies K by many vectors in turn. Reading K is what takes the time, so it reads only one triangle and,
// at a large γ, only the entries that are not 0. Single precision is as exact as K itself for a unit vector.
class GramProduct {
 public:
  // `gram` must outlive this.
  explicit GramProduct(GramMatrix& gram);

  Eigen::VectorXd operator()(const Eigen::Ref<const Eigen::VectorXd>& vector);

 private:
  bool gather_sparse();
  void add_dense_strip(int first, const float* factor, float* product);

  GramMatrix* gram_;
  // For the rows of a strip that are not cached.
  Points scratch_;
  Eigen::SparseMatrix<float> lower_;
  bool is_sparse_;
};

}  // namespace kernel_smote
