#pragma once

namespace kernel_smote {

// How a method evens out the classes.
struct Balancing {
  // How much of the way to balance over-sampling goes.
  double sampled_share = 0;
  // Whether only the rows in danger are seeds.
  bool borderline = false;
  bool in_feature_space = false;
  // Whether the minority's bound makes up for the imbalance that is left.
  bool weighted = false;
  // Whether the majority is cut down instead.
  bool undersampled = false;
};

}  // namespace kernel_smote
