#pragma once

#include <span>
#include <string>
#include <vector>

namespace kernel_smote {

struct Friedman {
  double chi2 = 0;  // Without tie correction.
  double f = 0;     // Iman and Davenport's; infinite when all blocks agree without ties.
  double critical_f = 0;
  double p = 1;
  // "exact": from every order of each block's ranks. "permutation": from 9,999 random ones. "f": from the F
  // distribution, which is too hopeful for few blocks and so serves only for many.
  std::string p_from;
};

// `ranks` has at least two blocks, each of the ranks of at least two methods.
Friedman friedman_test(std::span<const std::vector<double>> ranks);

}  // namespace kernel_smote
