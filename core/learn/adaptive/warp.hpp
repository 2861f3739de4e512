#pragma once

#include <Eigen/Core>
#include <span>

#include "data/encoding.hpp"
#include "data/points.hpp"

// The learnt kernel is an ordinary one on a learnt encoding. Each feature is stretched where a first fit
// changes quickly along it, and shrunk where the fit ignores it.
namespace kernel_smote {

// Functions Σⱼ coefficients(j, ·) exp(−γ ‖x − centreⱼ‖).
struct LaplacianExpansion {
  const Points* centres;
  const Eigen::MatrixXd* coefficients;
  double gamma;
};

// The gradient at each point of the function that is named for it, up to a common factor. `squared` holds
// the points' squared distances to the centres.
Points gradients_at(const Points& points, std::span<const int> functions, const Points& squared,
                    const LaplacianExpansion& fit);

// `encoding` with each feature stretched by the root mean square of `gradients`, which were taken at
// `points`, in that encoding. A number is stretched more in those parts of its range where they are larger.
Encoding warped(const Encoding& encoding, const Points& points, const Points& gradients);

// Each column's share of the squared distances among `points`.
std::vector<double> column_shares(const Encoding& encoding, const Points& points, int columns);

}  // namespace kernel_smote
