#include "solve/low_rank/part_encoder.hpp"

#include <utility>

#include "indexes.hpp"

namespace kernel_smote {

EncodedPart encoded_part(Encoding encoding, const Features& features, std::span<const int> training,
                         std::span<const int> test) {
  return {{encoded_points(encoding, features, training), encoded_points(encoding, features, test)},
          std::make_shared<const Encoding>(std::move(encoding))};
}

EncodedPart PartEncoder::points(const Features& features, Scaling scaling, bool may_rotate,
                                std::span<const int> training, std::span<const int> test) {
  const std::tuple key(scaling, std::vector(training.begin(), training.end()),
                       std::vector(test.begin(), test.end()));
  if (may_rotate && narrowed_.contains(key)) return narrowed_.at(key);
  Encoding encoding = fit_encoding(features, training, scaling);
  if (!may_rotate || !is_wide(length(training), length(encoding.columns)))
    return encoded_part(std::move(encoding), features, training, test);
  return narrowed_[key] = {narrowed_points(encoding, features, training, test),
                           std::make_shared<const Encoding>(std::move(encoding)), true};
}

}  // namespace kernel_smote
