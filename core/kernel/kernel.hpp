#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/encoding.hpp"

namespace kernel_smote {

// One kernel function. Parameters that its family does not use are 0.
struct Kernel {
  std::string name = "gaussian";
  double gamma = 0;
  double degree = 0;
  double coef0 = 0;

  bool operator==(const Kernel&) const = default;
};

// Points in the order that SIMD reads them: blocks of simd::kBlock points, feature after feature.
struct PointBlocks {
  const float* values;
  int blocks;
  int width;
};

// Every kernel is a function of one measure between two points, such as their squared distance. The measure
// is the costly part, and most families can keep it while their parameters change.
struct KernelFamily {
  std::string name;
  std::string title;
  std::string description;
  // The default grids. An empty one marks a parameter that the family does not have.
  std::vector<double> gamma{};
  std::vector<double> degree{};
  std::vector<double> coef0{};
  // Whether it is defined only for features from 0 to 1.
  bool unit_range = false;
  // Whether it is the Laplacian kernel on an encoding that is learnt from the labels.
  bool learnt = false;
  bool measure_uses_gamma = false;
  // Whether rotating all points leaves the measure as it is.
  bool isotropic = true;
  // Whether the value falls to 0 as the measure grows.
  bool vanishes = false;
  // Whether its matrices are positive semidefinite, so long as coef0 is not negative.
  bool definite = true;
  // Between `point` and each of `others` or, if `point` is null, between each of `others` and itself.
  void (*measure)(const Kernel& kernel, const float* point, PointBlocks others, float* out) = nullptr;
  // From measures to kernel values. `count` is a whole number of blocks.
  void (*finish)(const Kernel& kernel, const float* measures, int count, float* out) = nullptr;
};

std::span<const KernelFamily> kernel_families();

// Throws "bad-settings" for an unknown name.
const KernelFamily& kernel_family(std::string_view name);

}  // namespace kernel_smote
