#pragma once

#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "solve/low_rank/narrowing.hpp"

namespace kernel_smote {

struct EncodedPart : PartPoints {
  std::shared_ptr<const Encoding> encoding;
  // If so, the points' coordinates are not the encoding's features.
  bool narrowed = false;
};

EncodedPart encoded_part(Encoding encoding, const Features& features, std::span<const int> training,
                         std::span<const int> test);

// Turns parts of one data set into points, by an encoding fitted on their training rows. A wide table's
// parts are narrowed. They are then small and were slow to make, so they are kept for the next method.
class PartEncoder {
 public:
  // `may_rotate` says that only distances and dot products will be used.
  EncodedPart points(const Features& features, Scaling scaling, bool may_rotate,
                     std::span<const int> training, std::span<const int> test);

 private:
  std::map<std::tuple<Scaling, std::vector<int>, std::vector<int>>, EncodedPart> narrowed_;
};

}  // namespace kernel_smote
