#include "stats/ranks.hpp"

#include "dense/ordering.hpp"
#include "indexes.hpp"

namespace kernel_smote {

std::vector<double> ascending_ranks(std::span<const double> values, double tolerance) {
  const std::vector<int> order = ascending_order(values);
  std::vector<double> ranks(values.size());
  for (int first = 0, end = 0; first < length(order); first = end) {
    while (end < length(order) && values[order[end]] - values[order[first]] <= tolerance) ++end;
    for (int place = first; place < end; ++place) ranks[order[place]] = (first + 1 + end) / 2.0;
  }
  return ranks;
}

}  // namespace kernel_smote
