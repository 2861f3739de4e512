#pragma once

#include <span>
#include <vector>

#include "data/effects.hpp"

namespace kernel_smote {

// A learnt weight or an odds ratio, over some fits.
struct Effect {
  int column = 0;
  // As in Encoding.
  int level = -1;
  // For a level's odds ratio, the commonest level, which it is set against. Otherwise −1.
  int against = -1;
  // For a number's odds ratio, the rise that it is for: a round figure near a standard deviation. Otherwise
  // 0.
  double step = 0;
  // The mean, which for odds ratios is the geometric one, and the least and the most of any fit.
  double value = 0;
  double low = 0;
  double high = 0;
};

// The `most` effects that move the scores furthest, strongest first. The fits are all of one kind, and one
// that lacks an entry counts as no effect.
std::vector<Effect> summarise_effects(std::span<const Effects> fits, int most);

}  // namespace kernel_smote
