#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"

namespace kernel_smote {

// The subjects that a part of the rows' names stands for, as S01 does in rec_S01_3.
struct NamedSubjects {
  // 0 if no part does.
  int count = 0;
  // For each row, or −1 where it has no name.
  std::vector<int> of_row;
  // Two names of one subject.
  int example = 0;
  int sibling = 0;
};

// `names` has a name on each line, in order, and `codes` gives each row's line or −1. A part stands for
// subjects when the rows that share it are alike, in their class or in the `others` of the table's columns.
NamedSubjects subjects_in_names(std::string_view names, std::span<const int> codes,
                                std::span<const int> labels, const Features& others);

}  // namespace kernel_smote
