#pragma once

#include <Eigen/Core>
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

// Fits a least-squares SVM with a Laplacian kernel to the encoded rows, and stretches the encoding along that
// fit's gradients, after the recursive feature machines of Radhakrishnan, Beaglehole, Pandit and Belkin.
LearntKernel learn_kernel(const Job& job, const LabelledRows& rows, Rank rank,
                          std::span<const Partition> partitions, Random random);

double kernel_learning_seconds(const Job& job, double rows);

}  // namespace kernel_smote
