#include "kernel/landmarks.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace kernel_smote {
namespace {

// Relative to the diagonal. Floats resolve no finer, and landmarks may coincide.
constexpr float kJitter = 1e-4F;

using Strided = Eigen::InnerStride<Panels::kRows>;

Panels as_panels(const Points& rows) {
  Panels panels(point_count(rows), static_cast<int>(rows.cols()));
  for (int i = 0; i < panels.rows(); ++i) {
    Eigen::RowVectorXf::Map(panels.at(i, 0), rows.cols(), Strided()) = rows.row(i);
  }
  return panels;
}

}  // namespace

Landmarks::Landmarks(Kernel kernel, Points points)
    : kernel_(std::move(kernel)), points_(std::move(points)), packed_(pack(points_)), factor_(factored()) {}

Factor Landmarks::factored() const {
  const Points values = kernel_values(points_);
  const Eigen::VectorXf jitters = (kJitter * values.diagonal()).cwiseMax(std::numeric_limits<float>::min());
  return {as_panels(values), std::span(jitters.data(), count())};
}

Points Landmarks::kernel_values(const Points& points) const {
  const KernelFamily& family = kernel_family(kernel_.name);
  Points values(points.rows(), count());
  Eigen::RowVectorXf row(simd::padded(count()));
  for (int i = 0; i < point_count(points); ++i) {
    family.measure(kernel_, points.row(i).data(), packed_.from(0), row.data());
    family.finish(kernel_, row.data(), simd::padded(count()), row.data());
    values.row(i) = row.head(count());
  }
  return values;
}

Points Landmarks::features(const Points& points) const {
  Points values = kernel_values(points);
  whiten(values);
  return values;
}

void Landmarks::whiten(Points& values) const {
  Panels panels = as_panels(values);
  factor_.whiten(panels);
  for (int i = 0; i < panels.rows(); ++i)
    values.row(i) = Eigen::RowVectorXf::Map(panels.at(i, 0), count(), Strided());
}

Eigen::MatrixXd Landmarks::whitened_sum(Eigen::MatrixXd sum) const {
  factor_.solve_forward(sum);
  return sum;
}

Eigen::MatrixXd Landmarks::coefficients(Eigen::MatrixXd weights) const {
  factor_.solve_backward(weights);
  return weights;
}

}  // namespace kernel_smote
