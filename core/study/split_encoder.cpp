#include "study/split_encoder.hpp"

#include "data/encoding.hpp"
#include "data/narrowing.hpp"

namespace kernel_smote {

SplitPoints SplitEncoder::points(const Features& features, const KernelFamily& family,
                                 std::span<const int> training, std::span<const int> checked) {
  const std::tuple key(family.scaling, std::vector(training.begin(), training.end()),
                       std::vector(checked.begin(), checked.end()));
  if (family.isotropic && narrowed_.contains(key)) return narrowed_.at(key);
  const Encoding encoding = fit_encoding(features, training, family.scaling);
  SplitPoints points{.training = encoded_points(encoding, features, training),
                     .checked = encoded_points(encoding, features, checked)};
  if (family.isotropic && narrow(points.training, points.checked)) narrowed_.emplace(key, points);
  return points;
}

}  // namespace kernel_smote
