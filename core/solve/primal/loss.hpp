#pragma once

#include <algorithm>
#include <cmath>

namespace kernel_smote {

// A convex penalty on a row's score. The sign of the row's target is its class.
struct Loss {
  // By the score.
  struct Derivatives {
    double slope = 0;
    double curvature = 0;
  };

  double (*value)(double target, double score);
  Derivatives (*derivatives)(double target, double score);
};

// log(1 + exp(−target × score)), for targets of ±1.
inline constexpr Loss kLogisticLoss{
    .value =
        [](double target, double score) {
          return std::max(0.0, -target * score) + std::log1p(std::exp(-std::abs(score)));
        },
    .derivatives =
        [](double target, double score) {
          // Flat from here on, so that no subnormal, which is slow, reaches the sums of floats.
          constexpr double kCertain = 35;
          const double margin = target * score;
          if (margin > kCertain) return Loss::Derivatives{};
          const double odds = std::exp(std::max(margin, -kCertain));
          const double wrong = 1 / (1 + odds);
          return Loss::Derivatives{.slope = -target * wrong, .curvature = odds * wrong * wrong};
        }};

// (score − target)² until the score has passed the target, and 0 beyond. So a target's size is its margin.
inline constexpr Loss kSquaredHingeLoss{
    .value =
        [](double target, double score) {
          return (target - score) * target > 0 ? (score - target) * (score - target) : 0.0;
        },
    .derivatives =
        [](double target, double score) {
          const double curvature = (target - score) * target > 0 ? 2 : 0;
          return Loss::Derivatives{.slope = curvature * (score - target), .curvature = curvature};
        }};

// The hinge max(0, 1 − target × score), for targets of ±1, with a parabola in place of the margins from ½ to
// 1½.
inline constexpr Loss kSmoothHingeLoss{.value =
                                           [](double target, double score) {
                                             const double short_by = std::max(0.0, 1.5 - target * score);
                                             return short_by < 1 ? short_by * short_by / 2 : short_by - 0.5;
                                           },
                                       .derivatives =
                                           [](double target, double score) {
                                             const double short_by = 1.5 - target * score;
                                             return Loss::Derivatives{
                                                 .slope = -target * std::clamp(short_by, 0.0, 1.0),
                                                 .curvature = short_by > 0 && short_by < 1 ? 1.0 : 0.0};
                                           }};

}  // namespace kernel_smote
