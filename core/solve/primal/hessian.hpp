#pragma once

#include <Eigen/Core>
#include <memory>

#include "solve/primal/feature_rows.hpp"

namespace kernel_smote {

// H = the penalty's identity + cost × Σ curvatureᵢ zᵢ zᵢᵀ, where z is a row's features followed by a 1. The
// bias comes last, and has no penalty.
class Hessian {
 public:
  Hessian() = default;
  Hessian(const Hessian&) = delete;
  Hessian(Hessian&&) = delete;
  Hessian& operator=(const Hessian&) = delete;
  Hessian& operator=(Hessian&&) = delete;
  virtual ~Hessian() = default;

  // Says whether H has changed. It may stay as it is while it is nearly right.
  virtual bool update(const Eigen::VectorXd& curvatures, double cost) = 0;

  // About H⁻¹ × side, and always at an acute angle to `side`.
  virtual Eigen::VectorXd solve(const Eigen::VectorXd& side) = 0;

 protected:
  // Stands in for the bias's penalty, since no row need have any curvature.
  static constexpr double kLeastBiasCurvature = 1e-10;
};

// Holds the H of a sample of the rows, updates it by those whose curvature has changed, and factors it.
// `features` must outlive it.
std::unique_ptr<Hessian> factored_hessian(FeatureRows& features);

// Conjugate gradients, which need no memory but read the rows many times. `features` must outlive it.
std::unique_ptr<Hessian> iterated_hessian(FeatureRows& features);

}  // namespace kernel_smote
