#include "data/part_encoder.hpp"

#include "data/encoding.hpp"
#include "data/narrowing.hpp"

namespace kernel_smote {

EncodedPart PartEncoder::points(const Features& features, Scaling scaling, bool may_rotate,
                                std::span<const int> training, std::span<const int> test) {
  const std::tuple key(scaling, std::vector(training.begin(), training.end()),
                       std::vector(test.begin(), test.end()));
  if (may_rotate && narrowed_.contains(key)) return narrowed_.at(key);
  const Encoding encoding = fit_encoding(features, training, scaling);
  EncodedPart points{.training = encoded_points(encoding, features, training),
                     .test = encoded_points(encoding, features, test)};
  if (may_rotate && narrow(points.training, points.test)) narrowed_.emplace(key, points);
  return points;
}

}  // namespace kernel_smote
