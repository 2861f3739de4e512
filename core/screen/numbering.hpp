#pragma once

#include <span>

namespace kernel_smote {

// What a column's heading and place suggest. They tip only the cases that its content leaves open.
struct ColumnHints {
  // It ends in a word such as "number" or "ref".
  bool numbered = false;
  // It names an amount or a time, or gives a unit.
  bool quantity = false;
  // It is the table's first.
  bool leading = false;
  bool text = false;
  // How many columns are put to the test.
  int columns = 1;
};

// Whether rising values cover their range evenly, as issued numbers do and most measurements do not.
bool is_evenly_spread(std::span<const double> sorted);

// Whether whole numbers were issued to the rows, one each, rather than measured. The rows may have been
// shuffled or filtered since.
bool numbers_rows(std::span<const double> values, const ColumnHints& hints);

}  // namespace kernel_smote
