#pragma once

#include <string>
#include <vector>

namespace kernel_smote {

// What one fitted stage says about the columns, with an entry for each column or level.
struct Effects {
  // A value is a column's share of a learnt kernel.
  static constexpr const char* kWeight = "weight";
  // A value is in log odds: for one unit of a number, or for having a level or a gap.
  static constexpr const char* kOddsRatio = "odds-ratio";

  // Empty where the method has none.
  std::string kind{};
  std::vector<int> columns{};
  // As in Encoding.
  std::vector<int> levels{};
  std::vector<double> values{};

  // Odds ratios only. A number's standard deviation, or the share of the rows that have a level or a gap.
  std::vector<double> sizes{};
  // Odds ratios only. The distance between a number's values if it has just two, else 0.
  std::vector<double> steps{};
};

}  // namespace kernel_smote
