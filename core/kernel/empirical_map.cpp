#include "kernel/empirical_map.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <limits>

#include "indexes.hpp"
#include "kernel/gram_product.hpp"
#include "random.hpp"

namespace kernel_smote {
namespace {

// K is stored in floats, so a smaller share of the largest eigenvalue is noise.
constexpr double kRoundingLevel = std::numeric_limits<float>::epsilon();
constexpr double kResidualTolerance = 1e-4;
constexpr int kStepsBetweenChecks = 4;

// The Lanczos process with full reorthogonalisation. It may stop at any step: its Ritz vectors are
// orthonormal and make PᵀKP diagonal, which is all that K* needs to be positive semidefinite. That matters at
// a large γ, where the spectrum is one cluster and no vector is better than another.
class Lanczos {
 public:
  Lanczos(GramMatrix& gram, int most_steps)
      : times_gram_(gram), basis_(gram.size(), most_steps), diagonal_(most_steps), coupling_(most_steps) {
    restart();
  }

  [[nodiscard]] int steps() const { return steps_; }

  void step() {
    basis_.col(steps_) = residual_.normalized();
    residual_ = times_gram_(basis_.col(steps_));
    scale_ = std::max(scale_, residual_.norm());
    diagonal_[steps_] = residual_.dot(basis_.col(steps_));
    residual_ -= diagonal_[steps_] * basis_.col(steps_);
    if (steps_ > 0) residual_ -= coupling_[steps_ - 1] * basis_.col(steps_ - 1);
    ++steps_;
    orthogonalise();
    coupling_[steps_ - 1] = residual_.norm();
    if (coupling_[steps_ - 1] <= 1e-10 * scale_) {
      coupling_[steps_ - 1] = 0;
      restart();
    }
  }

  // Finds the leading Ritz pairs, and says whether they have converged.
  bool solve(int dimensions) {
    // Eigen's tridiagonal solver expects entries near 1.
    const double unit = scale_ > 0 ? scale_ : 1;
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
    solver.computeFromTridiagonal(diagonal_.head(steps_) / unit, coupling_.head(steps_ - 1) / unit);
    const auto above_noise = (solver.eigenvalues().array() > kRoundingLevel).count();
    const auto kept = std::min<Eigen::Index>(dimensions, above_noise);
    values_ = unit * solver.eigenvalues().tail(kept).reverse();
    vectors_ = solver.eigenvectors().rightCols(kept).rowwise().reverse();
    const Eigen::ArrayXd residuals =
        coupling_[steps_ - 1] * vectors_.row(steps_ - 1).transpose().array().abs();
    return (residuals <= kResidualTolerance * values_.array()).all();
  }

  [[nodiscard]] EmpiricalMap map() const {
    const Eigen::MatrixXd scaled = vectors_ * values_.cwiseSqrt().cwiseInverse().asDiagonal();
    EmpiricalMap map{.eigenvalues = values_, .projection = basis_.leftCols(steps_) * scaled, .images = {}};
    // T = K P M^(−1/2), by the Lanczos relation in place of more products with K.
    map.images = map.projection * values_.asDiagonal();
    if (coupling_[steps_ - 1] > 0) map.images += residual_ * scaled.row(steps_ - 1);
    return map;
  }

 private:
  void orthogonalise() {
    const Eigen::VectorXd overlaps = basis_.leftCols(steps_).transpose() * residual_;
    residual_.noalias() -= basis_.leftCols(steps_) * overlaps;
  }

  // A fresh direction reaches the further copies of a repeated eigenvalue.
  void restart() {
    residual_.resize(basis_.rows());
    for (double& entry : residual_) entry = random_.uniform() - 0.5;
    orthogonalise();
    orthogonalise();
  }

  GramProduct times_gram_;
  Random random_{0};
  Eigen::MatrixXd basis_;
  Eigen::VectorXd diagonal_;
  Eigen::VectorXd coupling_;
  Eigen::VectorXd residual_;
  Eigen::VectorXd values_;
  Eigen::MatrixXd vectors_;
  double scale_ = 0;
  int steps_ = 0;
};

}  // namespace

EmpiricalMap fit_empirical_map(GramMatrix& gram, int dimensions) {
  dimensions = std::min(dimensions, gram.size());
  const int most_steps = std::min(gram.size(), 3 * dimensions + 20);
  Lanczos lanczos(gram, most_steps);
  int next_check = std::min(most_steps, dimensions + 2 * kStepsBetweenChecks);
  while (true) {
    while (lanczos.steps() < next_check) lanczos.step();
    if (lanczos.solve(dimensions) || next_check == most_steps) return lanczos.map();
    next_check = std::min(most_steps, next_check + std::max(kStepsBetweenChecks, next_check / 5));
  }
}

void keep_relevant_dimensions(EmpiricalMap& map, std::span<const double> labels) {
  const int rows = length(labels);
  const Eigen::Map<const Eigen::VectorXd> y(labels.data(), rows);
  const Eigen::ArrayXd energies = (map.projection.transpose() * y).array().square() * map.eigenvalues.array();
  const int candidates = std::min(length(energies), rows / 2);
  int relevant = 0;
  double best = std::numeric_limits<double>::infinity();
  for (int cut = 1; cut <= candidates; ++cut) {
    const double signal = energies.head(cut).sum();
    const auto misfit = [](double energy, int count) {
      return count * std::log(std::max(energy, 1e-12) / count);
    };
    const double negative_log_likelihood = misfit(signal, cut) + misfit(y.squaredNorm() - signal, rows - cut);
    if (negative_log_likelihood < best) {
      best = negative_log_likelihood;
      relevant = cut;
    }
  }
  map.eigenvalues.conservativeResize(relevant);
  map.projection.conservativeResize(Eigen::NoChange, relevant);
  map.images.conservativeResize(Eigen::NoChange, relevant);
}

}  // namespace kernel_smote
