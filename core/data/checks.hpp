#pragma once

#include "data/dataset.hpp"
#include "settings.hpp"

namespace kernel_smote {

// These keep a caller's mistake from becoming a crash. Each throws "bad-settings".

void check_features(const Features& features);
void check_dataset(const Dataset& dataset);
void check_settings(const Settings& settings);
void check_every_class_occurs(const LabelledRows& part);

}  // namespace kernel_smote
