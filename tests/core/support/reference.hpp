#pragma once

#include <string>
#include <vector>

namespace kernel_smote::testing {

// A row-major matrix written by tests/reference/make_values.py.
struct Values {
  int rows = 0;
  int columns = 0;
  std::vector<double> all;

  [[nodiscard]] std::vector<double> row(int index) const;
  [[nodiscard]] std::vector<int> integers() const { return {all.begin(), all.end()}; }
};

// The matrix `name` in tests/reference/values/`topic`.txt.
const Values& reference(const std::string& topic, const std::string& name);

}  // namespace kernel_smote::testing
