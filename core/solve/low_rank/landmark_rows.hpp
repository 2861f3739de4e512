#pragma once

#include "kernel/landmarks.hpp"
#include "solve/primal/feature_rows.hpp"

namespace kernel_smote {

// The landmark features φ(x) = L⁻¹k(x) of many points. Products go through k(x) and one solve, so only the
// rows that are read are ever whitened. As many k(x) are kept as `cache_bytes` allows, which changes no
// value.
class LandmarkRows final : public FeatureRows {
 public:
  // `pairs` sets the points against the landmarks. Both must outlive this.
  LandmarkRows(const Landmarks& landmarks, PointPairs& pairs, double cache_bytes);

  [[nodiscard]] const Landmarks& landmarks() const { return *landmarks_; }

  void read(std::span<const int> rows, std::span<const float*> out) override;
  Eigen::VectorXd times(const Eigen::Ref<const Eigen::VectorXd>& weights) override;
  Eigen::VectorXd transposed_times(const Eigen::Ref<const Eigen::VectorXd>& factors) override;

 private:
  class KernelValues final : public FeatureRows {
   public:
    KernelValues(Kernel kernel, PointPairs& pairs, double cache_bytes);
    void read(std::span<const int> rows, std::span<const float*> out) override;

   private:
    Kernel kernel_;
    PointPairs* pairs_;
    // Every pass reads every row, so it is the first ones that are kept.
    RowCache cache_;
    Points scratch_;
  };

  const Landmarks* landmarks_;
  KernelValues values_;
  Points block_;
};

}  // namespace kernel_smote
