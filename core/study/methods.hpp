#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kernel_smote {

enum class Sampler { kNone, kSmote, kBorderlineSmote, kUndersample, kGranules, kMinorityOnly };

enum class Space { kInput, kFeature };

enum class AfterFit {
  kNothing,
  // Scale the minority's multipliers to the best GM on the training rows.
  kScaleMinority,
  // Move the bias to the best GM on the inner out-of-fold scores.
  kMoveThreshold,
  // Average the best cells of the member methods, then move the bias.
  kBlend,
};

// A way of training an SVM for a rare class.
struct Method {
  std::string name;
  std::string title;
  std::string description;
  Sampler sampler = Sampler::kNone;
  Space space = Space::kInput;
  // How much of the way to balance over-sampling goes.
  double sampled_share = 1;
  // Whether the minority's bound makes up for the imbalance that is left.
  bool weighted = false;
  AfterFit after_fit = AfterFit::kNothing;
  // The methods whose cells a blend chooses from.
  std::vector<std::string> members{};
};

std::span<const Method> methods();

// Throws "bad-settings" for an unknown name.
const Method& method_named(std::string_view name);

// The methods whose cells are searched: a blend's members, or else the method itself.
std::vector<const Method*> members_of(const Method& method);

}  // namespace kernel_smote
