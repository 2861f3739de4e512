#pragma once

#include <Eigen/Core>
#include <optional>
#include <span>

#include "search/job.hpp"

namespace kernel_smote {

// Whether to hold the whole kernel matrix, whose factor takes rows³ steps, or to use landmarks.
enum class Rank : bool { kFull, kLow };

// By the rows alone, so that neither memory nor workers can change a result.
Rank rank_for(double rows);

struct LearntKernel {
  // In it, the median distance between training rows is 1.
  Encoding encoding;
  // Of the first fit.
  double ridge;
  // At a low rank, the first fit's scores, held out by the partitions. Empty if there are none.
  Eigen::MatrixXd scores{};
};

// Both fit a least-squares SVM with a Laplacian kernel to the encoded rows, and stretch the encoding along
// that fit's gradients, after the recursive feature machines of Radhakrishnan, Beaglehole, Pandit and Belkin.
// Unless a ridge is given, it is tuned.
LearntKernel full_rank_kernel(const Job& job, const LabelledRows& rows, std::optional<double> given_ridge);
LearntKernel low_rank_kernel(const Job& job, const LabelledRows& rows, std::span<const Partition> partitions,
                             Random random);

// The encoding that the job's kernel works on, whether that is learnt or not.
Encoding encoding_for(const Job& job, const LabelledRows& rows, Random random);

double kernel_learning_seconds(const Job& job, double rows);

}  // namespace kernel_smote
