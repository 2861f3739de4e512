#pragma once

// The SVM with the minority made heavier: by weights, by synthetic rows, or by both.

#include <memory>
#include <span>

#include "learn/methods.hpp"
#include "learn/svm/svm_method.hpp"

namespace kernel_smote {

inline constexpr Balancing kWeighted{.weighted = true};
inline constexpr Balancing kBorderlineSmote{.sampled_share = 1, .borderline = true};
inline constexpr Balancing kBorderlineKernelSmote{
    .sampled_share = 1, .borderline = true, .in_feature_space = true};

std::shared_ptr<const SvmMethod> balanced_svm(Balancing balancing);

// How many synthetic rows it makes, and from which neighbours.
SmoteOptions smote_options(Balancing balancing, const Settings& settings, std::span<const double> signs);
SmoteOptions smote_options(Balancing balancing, const Settings& settings, ContestSize size);

// Also counts the sampling.
std::vector<Mixture> counted_smote(const Job& job, const NeighbourSearch& nearest,
                                   std::span<const double> signs, const SmoteOptions& options, Random random);

Method svc_method();
Method weighted_method();
Method bs_method();
Method bks_method();
Method smote_method();
Method ks_method();
Method sdc_method();

}  // namespace kernel_smote
