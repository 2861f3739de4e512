#pragma once

#include "data/dataset.hpp"
#include "random.hpp"
#include "study/job.hpp"
#include "study/results.hpp"

namespace kernel_smote {

enum class Keep { kModel, kModelAndOutOfFold };

// Tunes each stage by inner cross-validation on `training`, then refits it on all of those rows. It reads no
// other row. The counts go into the result, not the job.
Trained tune_and_fit(Job job, const LabelledRows& training, Random random, Keep keep,
                     const Progress& progress);

}  // namespace kernel_smote
