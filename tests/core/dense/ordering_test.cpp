#include "dense/ordering.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "indexes.hpp"
#include "random.hpp"

namespace kernel_smote::testing {
namespace {

std::vector<double> tied_numbers(int count, int kinds) {
  Random random(count + kinds);
  std::vector<double> numbers(count);
  for (double& number : numbers) number = random.below(kinds) - kinds / 2.0;
  return numbers;
}

TEST_CASE("Sorting, selecting and ranking agree with the standard library, however many numbers tie") {
  const int count = GENERATE(1, 2, 31, 700);
  const int kinds = GENERATE(1, 3, 1000);
  const std::vector numbers = tied_numbers(count, kinds);
  std::vector order = all_indexes(count);
  std::ranges::stable_sort(order, {}, [&](int i) { return numbers[i]; });
  CHECK(ascending_order(numbers) == order);
  std::vector sorted = numbers;
  sort_numbers(sorted);
  CHECK(sorted == pick(numbers, order));

  for (const int rank : {0, count / 3, count - 1}) {
    std::vector parted = numbers;
    const double number = number_at_rank(parted, rank);
    CHECK(number == sorted[rank]);
    CHECK(std::ranges::max(std::span(parted).first(rank + 1)) == number);
    CHECK(std::ranges::min(std::span(parted).subspan(rank)) == number);

    std::vector<char> lowest(count);
    for (const int i : std::span(order).first(rank)) lowest[i] = 1;
    CHECK(among_lowest(numbers, rank) == lowest);

    for (const double value : {number - 0.25, number, number + 0.25}) {
      const auto below = std::ranges::count_if(sorted, [&](double other) { return other < value; });
      CHECK(2 * mid_rank(sorted, value) ==
            static_cast<double>(2 * below + std::ranges::count(sorted, value)));
    }
  }
}

}  // namespace
}  // namespace kernel_smote::testing
