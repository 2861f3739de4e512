#include "study/methods.hpp"

#include "named.hpp"

namespace kernel_smote {

std::span<const Method> methods() {
  static const std::vector<Method> kMethods{
      {.name = "svc", .title = "Plain SVM", .description = "An ordinary SVM, which ignores the imbalance."},
      {.name = "weighted",
       .title = "Weighted SVM",
       .description = "Makes a mistake on the rare class cost more, in proportion to its rarity.",
       .weighted = true},
      {.name = "bs",
       .title = "Borderline-SMOTE",
       .description = "Adds synthetic rare rows near the border between the classes.",
       .sampler = Sampler::kBorderlineSmote},
      {.name = "bks",
       .title = "Borderline Kernel SMOTE",
       .description = "Adds synthetic rare rows near the border, in the kernel's own feature space.",
       .sampler = Sampler::kBorderlineSmote,
       .space = Space::kFeature},
      {.name = "smote",
       .title = "SMOTE",
       .description = "Adds synthetic rare rows between neighbours, all over the rare class.",
       .sampler = Sampler::kSmote},
      {.name = "ks",
       .title = "Kernel SMOTE",
       .description = "Adds synthetic rare rows all over the rare class, in the kernel's feature space.",
       .sampler = Sampler::kSmote,
       .space = Space::kFeature},
      {.name = "undersample",
       .title = "Under-sampling",
       .description = "Keeps a random share of the common rows, as many as the rare class has.",
       .sampler = Sampler::kUndersample},
      {.name = "sdc",
       .title = "SMOTE with different costs",
       .description = "Goes half of the way to balance with SMOTE, and the rest with class weights.",
       .sampler = Sampler::kSmote,
       .sampled_share = 0.5,
       .weighted = true},
      {.name = "threshold",
       .title = "Moved threshold",
       .description = "A plain SVM whose cut-off is moved to the best GM on held-out scores.",
       .after_fit = AfterFit::kMoveThreshold},
      {.name = "zsvm",
       .title = "z-SVM",
       .description =
           "A plain SVM whose rare support vectors are scaled to the best GM on the training rows.",
       .after_fit = AfterFit::kScaleMinority},
      {.name = "gsvm",
       .title = "Granular SVM",
       .description =
           "Peels off layers of the common class's support vectors, and trains on the best of them.",
       .sampler = Sampler::kGranules},
      {.name = "oneclass",
       .title = "One-class SVM",
       .description = "Learns the outline of the rare class from its rows alone.",
       .sampler = Sampler::kMinorityOnly},
      {.name = "blend",
       .title = "Blend",
       .description =
           "Averages the ten best weighted and BKS models, and tunes the cut-off on held-out scores.",
       .after_fit = AfterFit::kBlend,
       .members = {"weighted", "bks"}},
  };
  return kMethods;
}

const Method& method_named(std::string_view name) { return entry_named(methods(), name, "method"); }

std::vector<const Method*> members_of(const Method& method) {
  if (method.members.empty()) return {&method};
  std::vector<const Method*> members;
  members.reserve(method.members.size());
  for (const std::string& name : method.members) members.push_back(&method_named(name));
  return members;
}

}  // namespace kernel_smote
