#include "dense/ordering.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "indexes.hpp"
#include "random.hpp"

namespace kernel_smote {
namespace {

// Moves the numbers that pass to the front, and counts them. std::partition branches on each, and the
// processor guesses half of those wrong.
template <class Passes>
int bring_forward(std::span<double> numbers, const Passes& passes) {
  int count = 0;
  for (double& place : numbers) {
    const double number = place;
    place = numbers[count];
    numbers[count] = number;
    count += static_cast<int>(passes(number));
  }
  return count;
}

}  // namespace

void sort_numbers(std::span<double> numbers) {
  boost::sort::pdqsort_branchless(numbers.begin(), numbers.end());
}

void sort_numbers(std::span<int> numbers) { boost::sort::pdqsort_branchless(numbers.begin(), numbers.end()); }

std::vector<int> ascending_order(std::span<const double> keys) {
  struct Entry {
    double key;
    int position;
  };
  std::vector<Entry> entries(keys.size());
  for (int i = 0; i < length(keys); ++i) entries[i] = {.key = keys[i], .position = i};
  boost::sort::pdqsort_branchless(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
    return (static_cast<int>(a.key < b.key) |
            (static_cast<int>(a.key == b.key) & static_cast<int>(a.position < b.position))) != 0;
  });
  std::vector<int> order(keys.size());
  std::ranges::transform(entries, order.begin(), &Entry::position);
  return order;
}

double number_at_rank(std::span<double> numbers, int rank) {
  // Random pivots, so that no order of the rows is slow.
  for (Random random(0); numbers.size() > 1;) {
    const double pivot = numbers[random.below(length(numbers))];
    int done = bring_forward(numbers, [pivot](double number) { return number < pivot; });
    if (rank < done) {
      numbers = numbers.first(done);
      continue;
    }
    if (done == 0) {
      done = bring_forward(numbers, [pivot](double number) { return !(number > pivot); });
      if (rank < done) return pivot;
    }
    numbers = numbers.subspan(done);
    rank -= done;
  }
  return numbers.front();
}

double mid_rank(std::span<const double> sorted, double value) {
  if (sorted.empty()) return 0;
  // Both ends of the equal ones at once, without a branch.
  int first = 0;
  int last = 0;
  for (int size = length(sorted); size > 1; size -= size / 2) {
    first += sorted[first + size / 2] < value ? size / 2 : 0;
    last += sorted[last + size / 2] <= value ? size / 2 : 0;
  }
  return (first + static_cast<int>(sorted[first] < value) + last + static_cast<int>(sorted[last] <= value)) /
         2.0;
}

std::vector<char> among_lowest(std::span<const double> keys, int count) {
  std::vector<char> marks(keys.size(), 1);
  if (count >= length(keys)) return marks;
  std::vector reordered(keys.begin(), keys.end());
  const double cut = number_at_rank(reordered, count);
  auto ties = std::ranges::count(std::span(reordered).first(count), cut);
  for (int i = 0; i < length(keys); ++i) {
    marks[i] = static_cast<char>(keys[i] < cut);
    if (keys[i] == cut && ties-- > 0) marks[i] = 1;
  }
  return marks;
}

}  // namespace kernel_smote
