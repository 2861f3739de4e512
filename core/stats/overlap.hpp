#pragma once

#include <algorithm>
#include <cmath>

namespace kernel_smote {

// In cross-validation a row also trains the models that score the others. So noise that the models fit counts
// twice, once for each row of a pair, and a score varies more than independent rows would make it.
class Overlap {
 public:
  // Of one split, which has none.
  Overlap() = default;

  // Of a method whose AUC beats chance by `z` standard errors. Fitted noise is all of its scores at 0, and
  // less as the signal grows: for a linear model of d parameters, z² share = d (1 − share)².
  explicit Overlap(double z) {
    constexpr double kParameters = 5;
    const double middle = 1 + std::pow(std::clamp(z, 0.0, 1e2), 2) / (2 * kParameters);
    noise_share_ = middle - std::sqrt(middle * middle - 1);
  }

  // Of a difference between methods, in which much of the signal cancels and the noise does not.
  [[nodiscard]] Overlap in_a_difference() const {
    Overlap overlap = *this;
    if (noise_share_ > 0) overlap.noise_share_ = (1 + noise_share_) / 2;
    return overlap;
  }

  // What the variance is multiplied by, for a metric of the scores' order.
  [[nodiscard]] double of_order() const { return 1 + noise_share_; }

  // And for one of right and wrong predictions, since a threshold keeps about half of the effect.
  [[nodiscard]] double of_counts() const { return 1 + noise_share_ / 2; }

 private:
  double noise_share_ = 0;
};

}  // namespace kernel_smote
