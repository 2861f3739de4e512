#include "solve/primal/hessian.hpp"

namespace kernel_smote {
namespace {

// A Newton step need not be exact, since the next one starts from the true gradient.
constexpr double kResidualShare = 0.05;
constexpr int kMostProducts = 250;

// With the bias eliminated, H is that of features centred on their curvature-weighted mean, which is far
// better conditioned. Its diagonal is the preconditioner.
class IteratedHessian final : public Hessian {
 public:
  explicit IteratedHessian(FeatureRows& features) : features_(&features) {}

  bool update(const Eigen::VectorXd& curvatures, double cost) override {
    factors_ = cost * curvatures;
    return true;
  }

  Eigen::VectorXd solve(const Eigen::VectorXd& side) override {
    const int width = features_->width();
    const double total = factors_.sum() + kLeastBiasCurvature;
    const Eigen::VectorXd mean = features_->transposed_times(factors_) / total;
    const Eigen::VectorXd scales = diagonal(mean).cwiseInverse();

    Eigen::VectorXd answer = Eigen::VectorXd::Zero(width + 1);
    Eigen::VectorXd residual = side.head(width) - side[width] * mean;
    Eigen::VectorXd direction = scales.cwiseProduct(residual);
    double size = residual.dot(direction);
    const double enough = kResidualShare * kResidualShare * size;
    for (int products = 0; products < kMostProducts && size > enough; ++products) {
      const Eigen::ArrayXd centred = features_->times(direction).array() - mean.dot(direction);
      const Eigen::VectorXd pulls = factors_.array() * centred;
      const double step = size / (direction.squaredNorm() + pulls.dot(centred.matrix()));
      answer.head(width) += step * direction;
      residual -= step * (direction + features_->transposed_times(pulls));
      const double last_size = std::exchange(size, residual.dot(scales.cwiseProduct(residual)));
      direction = scales.cwiseProduct(residual) + size / last_size * direction;
    }
    answer[width] = side[width] / total - mean.dot(answer.head(width));
    return answer;
  }

 private:
  [[nodiscard]] Eigen::VectorXd diagonal(const Eigen::VectorXd& mean) const {
    const Eigen::ArrayXf centre = mean.cast<float>();
    Eigen::ArrayXf sums = Eigen::ArrayXf::Ones(centre.size());
    features_->for_blocks(rows_that_count(factors_),
                          [&](std::span<const int> some, std::span<const float* const> rows) {
                            for (int k = 0; k < length(some); ++k) {
                              sums += static_cast<float>(factors_[some[k]]) *
                                      (Eigen::ArrayXf::Map(rows[k], centre.size()) - centre).square();
                            }
                          });
    return sums.cast<double>();
  }

  FeatureRows* features_;
  Eigen::VectorXd factors_;
};

}  // namespace

std::unique_ptr<Hessian> iterated_hessian(FeatureRows& features) {
  return std::make_unique<IteratedHessian>(features);
}

}  // namespace kernel_smote
