#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"

namespace kernel_smote {

// One decision to train.
struct StagePlan {
  // As in Stage.
  std::vector<int> outcomes;
  // The classes on each branch.
  std::vector<std::vector<int>> branches;
};

// One stage over all classes or, for a tree, one for each of its groups, parents first. A tree that the
// settings do not give joins the classes whose means in `training` are closest, by Ward's criterion.
std::vector<StagePlan> plan_stages(const Settings& settings, const Features& features,
                                   const LabelledRows& training);

}  // namespace kernel_smote
