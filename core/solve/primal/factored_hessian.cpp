#include <Eigen/Cholesky>

#include <cmath>
#include "error.hpp"
#include "random.hpp"
#include "solve/primal/hessian.hpp"
#include "solve/primal/outer_products.hpp"

namespace kernel_smote {
namespace {

// A row is left as it stands in H while its curvature is within this share of the true one.
constexpr double kStaleShare = 0.3;
// H is left as it is until the changes add up to this share of it. The solver's secants make up for them.
constexpr double kBorneShare = 0.4;
// A row costs H a product for each pair of features, and a step only one for each feature. So H is taken
// from a sample, which changes the way to the optimum and not the optimum.
constexpr double kSampledRowsPerFeature = 2.5;
constexpr double kLeastSampledRows = 1000;
// Rows taken out leave their rounding behind. H is summed afresh when they outweigh it by this much.
constexpr double kMostTurnover = 100;
// Of the diagonal: what a sum of floats may be out by.
constexpr double kFloatRounding = 1e-7;

class FactoredHessian final : public Hessian {
 public:
  explicit FactoredHessian(FeatureRows& features)
      : features_(&features), sums_(features.width()), held_(Eigen::VectorXd::Zero(features.rows())) {}

  bool update(const Eigen::VectorXd& curvatures, double cost) override {
    if (!update_sums(sampled(curvatures)) && cost == factored_cost_) return false;
    factor(cost);
    return true;
  }

  Eigen::VectorXd solve(const Eigen::VectorXd& side) override { return factor_.solve(side); }

 private:
  // Among many curved rows, each is drawn with a chance in proportion to its curvature, and stands for those
  // that are not. A row's draw never changes, and the chances only by factors of two, so most rows stay.
  [[nodiscard]] Eigen::VectorXd sampled(Eigen::VectorXd curvatures) const {
    const double wanted = std::max(kLeastSampledRows, kSampledRowsPerFeature * features_->width());
    if (static_cast<double>((curvatures.array() != 0).count()) <= wanted) return curvatures;
    const double least = std::ldexp(1, std::ilogb(curvatures.sum() / wanted));
    for (Random random(0); double& curvature : curvatures)
      curvature = random.uniform() * least < curvature ? std::max(curvature, least) : 0;
    return curvatures;
  }

  bool update_sums(const Eigen::VectorXd& curvatures) {
    Eigen::VectorXd changes(held_.size());
    int changed = 0;
    int curved = 0;
    for (int row = 0; row < length(held_); ++row) {
      const double change = curvatures[row] - held_[row];
      const bool stale = std::abs(change) > kStaleShare * std::max(curvatures[row], held_[row]);
      changes[row] = stale ? change : 0;
      changed += static_cast<int>(stale);
      curved += static_cast<int>(curvatures[row] != 0);
    }
    const double change = changes.cwiseAbs().sum();
    if (change <= kBorneShare * curvatures.sum()) return false;
    turnover_ += change;
    if (changed >= curved || turnover_ > kMostTurnover * curvatures.sum()) {
      sums_.clear();
      held_.setZero();
      changes = curvatures;
      turnover_ = 0;
    }
    sums_.add(*features_, changes);
    held_ += changes;
    return true;
  }

  // Where features depend on each other, rounding can outweigh the penalty. A larger diagonal mends that.
  void factor(double cost) {
    const int width = features_->width();
    Eigen::MatrixXd matrix = cost * sums_.lower();
    matrix.diagonal().head(width).array() += 1;
    matrix(width, width) += kLeastBiasCurvature;
    Eigen::VectorXd lift = kFloatRounding * matrix.diagonal().cwiseAbs();
    while (factor_.compute(matrix).info() != Eigen::Success) {
      if (!lift.allFinite()) throw Error("kernel-overflow", "The features are too large to fit a model on.");
      matrix.diagonal() += lift;
      lift *= 10;
    }
    Heartbeat::count(static_cast<double>(matrix.size()) * width);
    factored_cost_ = cost;
  }

  FeatureRows* features_;
  OuterProducts sums_;
  // Each row's curvature as it stands in the sums.
  Eigen::VectorXd held_;
  double turnover_ = 0;
  Eigen::LLT<Eigen::MatrixXd> factor_;
  double factored_cost_ = 0;
};

}  // namespace

std::unique_ptr<Hessian> factored_hessian(FeatureRows& features) {
  return std::make_unique<FactoredHessian>(features);
}

}  // namespace kernel_smote
