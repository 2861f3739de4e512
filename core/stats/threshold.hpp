#pragma once

#include <limits>
#include <span>

namespace kernel_smote {

// In all three, `signs` is positive for the rows that should score above 0, and both kinds of row occur.

double gm_of_scores(std::span<const double> scores, std::span<const double> signs);

// The t > least for which scores + t × direction has the best GM. It is 0 if that is as good as any, and
// otherwise the middle of the best stretch nearest to 0.
double best_gm_step(std::span<const double> scores, std::span<const double> direction,
                    std::span<const double> signs, double least = -std::numeric_limits<double>::infinity());

// The shift of the scores with the best GM once each row's step is smoothed into a logistic, 0.3 robust
// spreads wide. With few rare rows, this follows their noise less than the exact best does.
double best_smoothed_gm_shift(std::span<const double> scores, std::span<const double> signs);

}  // namespace kernel_smote
