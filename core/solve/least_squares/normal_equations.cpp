#include "solve/least_squares/normal_equations.hpp"

#include <set>
#include <utility>

#include "dense/factor.hpp"

namespace kernel_smote {
namespace {

// Against the diagonal, a smaller ridge than this would be lost in a float's rounding.
constexpr double kLeastRidgeShare = 1e-6;

unsigned training_bit(int partition) { return 1U << (2U * partition); }
unsigned test_bit(int partition) { return 2U * training_bit(partition); }

// Each row's features, followed by its targets.
class WithTargets final : public FeatureRows {
 public:
  WithTargets(FeatureRows& features, const Eigen::MatrixXd& targets)
      : FeatureRows(features.rows(), features.width() + static_cast<int>(targets.cols())),
        features_(&features),
        targets_(&targets),
        block_(kBlockRows, width()) {}

  void read(std::span<const int> rows, std::span<const float*> out) override {
    features_->read(rows, out);
    for (int k = 0; k < length(rows); ++k) {
      block_.row(k) << Eigen::RowVectorXf::Map(out[k], features_->width()),
          targets_->row(rows[k]).cast<float>();
      out[k] = block_.row(k).data();
    }
  }

 private:
  FeatureRows* features_;
  const Eigen::MatrixXd* targets_;
  Points block_;
};

}  // namespace

NormalEquations::NormalEquations(FeatureRows& features, const Targets& targets,
                                 std::span<const Partition> partitions)
    : width_(features.width()),
      functions_(static_cast<int>(targets.values.cols())),
      partitions_(length(partitions)) {
  Eigen::ArrayX<unsigned> sides = Eigen::ArrayX<unsigned>::Zero(features.rows());
  for (int p = 0; p < partitions_; ++p) {
    for (const int row : partitions[p].train) sides[row] |= training_bit(p);
    for (const int row : partitions[p].test) sides[row] |= test_bit(p);
  }
  WithTargets rows(features, targets.values);
  for (const unsigned kind : std::set(sides.begin(), sides.end())) {
    blocks_.push_back({.sides = kind, .products = OuterProducts(rows.width())});
    blocks_.back().products.add(rows, (sides == kind).select(targets.weights, 0));
  }
}

LinearFit NormalEquations::fit(unsigned sides, double ridge) const {
  const int last = width_ + functions_;
  Eigen::VectorXd totals = Eigen::VectorXd::Zero(last + 1);
  std::vector<const OuterProducts*> used;
  for (const Block& block : blocks_) {
    if ((block.sides & sides) != sides) continue;
    used.push_back(&block.products);
    totals += block.products.lower().row(last);
  }
  const Eigen::VectorXd means = totals[last] > 0 ? Eigen::VectorXd(totals / totals[last]) : totals;

  // Centring takes the bias out, and with it the one direction that is too large for floats.
  Panels matrix(width_, width_);
  std::vector<float> ridges(width_);
  LinearFit fitted{.weights = Eigen::MatrixXd(width_, functions_), .biases = {}};
  Eigen::VectorXd column;
  for (int j = 0; j < width_; ++j) {
    column = -means[j] * totals.segment(j, last - j);
    for (const OuterProducts* products : used) column += products->lower().col(j).segment(j, last - j);
    for (int i = j; i < width_; ++i) *matrix.at(i, j) = static_cast<float>(column[i - j]);
    fitted.weights.row(j) = column.tail(functions_);
    ridges[j] = static_cast<float>(ridge + kLeastRidgeShare * std::max(0.0, column[0]));
  }
  const Factor factor(std::move(matrix), ridges);
  factor.solve_forward(fitted.weights);
  factor.solve_backward(fitted.weights);
  fitted.biases =
      means.segment(width_, functions_).transpose() - means.head(width_).transpose() * fitted.weights;
  return fitted;
}

std::vector<LinearFit> NormalEquations::fit_partitions(double ridge) const {
  std::vector<LinearFit> fits;
  fits.reserve(partitions_);
  for (int p = 0; p < partitions_; ++p) fits.push_back(fit(training_bit(p), ridge));
  return fits;
}

double NormalEquations::held_out_loss(std::span<const LinearFit> fits) const {
  double loss = 0;
  for (int p = 0; p < partitions_; ++p) {
    // A residual is the dot product of one of these columns with a row's features, targets and 1.
    Eigen::MatrixXd residuals(width_ + functions_ + 1, functions_);
    residuals << fits[p].weights, -Eigen::MatrixXd::Identity(functions_, functions_), fits[p].biases;
    for (const Block& block : blocks_) {
      if ((block.sides & test_bit(p)) == 0) continue;
      for (const auto& residual : residuals.colwise()) {
        loss += residual.dot(block.products.lower().selfadjointView<Eigen::Lower>() * residual);
      }
    }
  }
  return loss;
}

}  // namespace kernel_smote
