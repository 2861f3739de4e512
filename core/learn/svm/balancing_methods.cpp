#include "learn/svm/balancing.hpp"
#include "learn/svm/kernel_learner.hpp"

namespace kernel_smote {
namespace {

constexpr const char* kChawla =
    "Chawla NV, Bowyer KW, Hall LO, Kegelmeyer WP (2002). SMOTE: synthetic minority over-sampling technique. "
    "Journal of Artificial Intelligence Research 16, 321–357.";
constexpr const char* kPerezOrtiz =
    "Pérez-Ortiz M, Gutiérrez PA, Hervás-Martínez C (2013). Borderline kernel based over-sampling. Hybrid "
    "Artificial Intelligent Systems, Lecture Notes in Computer Science 8073. "
    "doi:10.1007/978-3-642-40846-5_47";

Method balancing_method(Balancing balancing, Method method) {
  method.joint = true;
  method.balancing = balancing;
  method.learner = svm_learner(balanced_svm(balancing));
  return method;
}

}  // namespace

Method svc_method() {
  return balancing_method({}, {.name = "svc",
                               .title = "Plain SVM",
                               .description = "An ordinary SVM, which ignores the imbalance.",
                               .group = "weights",
                               .complexity = 2,
                               .by_default = true});
}

Method weighted_method() {
  return balancing_method(
      kWeighted,
      {.name = "weighted",
       .title = "Weighted SVM",
       .description = "Makes a mistake on the rare class cost more, in proportion to its rarity.",
       .group = "weights",
       .references = {"Veropoulos K, Campbell C, Cristianini N (1999). Controlling the sensitivity of "
                      "support vector machines. IJCAI 1999, 55–60."},
       .complexity = 3,
       .by_default = true});
}

Method bs_method() {
  return balancing_method(
      kBorderlineSmote,
      {.name = "bs",
       .title = "Borderline-SMOTE",
       .description = "Adds synthetic rare rows near the border between the classes.",
       .group = "sampling",
       .references = {"Han H, Wang WY, Mao BH (2005). Borderline-SMOTE: a new over-sampling method in "
                      "imbalanced data sets learning. Advances in Intelligent Computing, 878–887."},
       .complexity = 7,
       .by_default = true});
}

Method bks_method() {
  return balancing_method(
      kBorderlineKernelSmote,
      {.name = "bks",
       .title = "Borderline Kernel SMOTE",
       .description = "Adds synthetic rare rows near the border, in the kernel's own feature space.",
       .group = "sampling",
       .references = {kPerezOrtiz},
       .maps = true,
       .complexity = 9,
       .by_default = true});
}

Method smote_method() {
  return balancing_method(
      {.sampled_share = 1},
      {.name = "smote",
       .title = "SMOTE",
       .description = "Adds synthetic rare rows between neighbours, all over the rare class.",
       .group = "sampling",
       .references = {kChawla},
       .complexity = 6});
}

Method ks_method() {
  return balancing_method(
      {.sampled_share = 1, .in_feature_space = true},
      {.name = "ks",
       .title = "Kernel SMOTE",
       .description = "Adds synthetic rare rows all over the rare class, in the kernel's feature space.",
       .group = "sampling",
       .references = {kChawla, kPerezOrtiz},
       .maps = true,
       .complexity = 8});
}

Method sdc_method() {
  return balancing_method(
      {.sampled_share = 0.5, .weighted = true},
      {.name = "sdc",
       .title = "SMOTE with different costs",
       .description = "Goes half of the way to balance with SMOTE, and the rest with class weights.",
       .group = "sampling",
       .references = {"Akbani R, Kwek S, Japkowicz N (2004). Applying support vector machines to "
                      "imbalanced datasets. Machine Learning: ECML 2004, 39–50."},
       .complexity = 7});
}

}  // namespace kernel_smote
