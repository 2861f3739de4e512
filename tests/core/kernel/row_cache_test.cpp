#include "kernel/row_cache.hpp"

#include "support/checks.hpp"

namespace kernel_smote::testing {
namespace {

// Long enough that the rows fill several chunks.
constexpr int kCachedRowLength = 100'000;
constexpr int kCachedRows = 40;

// Reads every row, checks that it is its own, and says how many had to be computed.
int computed_in_a_pass(RowCache& cache) {
  int computed = 0;
  for (int row = 0; row < kCachedRows; ++row) {
    const float* values = cache.row(row, [&](float* out) {
      out[0] = out[kCachedRowLength - 1] = static_cast<float>(row);
      ++computed;
    });
    CHECK((values[0] == static_cast<float>(row) && values[kCachedRowLength - 1] == values[0]));
  }
  return computed;
}

int held_rows(const RowCache& cache) {
  return length(indexes_where(kCachedRows, [&](int row) { return cache.holds(row); }));
}

TEST_CASE("A row cache gives up memory, and takes it back") {
  RowCache cache(kCachedRows, kCachedRowLength, kInfinity);
  CHECK(computed_in_a_pass(cache) == 40);
  cache.limit(RowCache::bytes_for(13, kCachedRowLength));
  CHECK(held_rows(cache) == 13);
  cache.limit(kInfinity);
  CHECK(computed_in_a_pass(cache) == 27);
  CHECK(computed_in_a_pass(cache) == 0);
}

TEST_CASE("A sparing row cache grows only for rows that are wanted again") {
  RowCache cache(kCachedRows, kCachedRowLength, kInfinity);
  cache.grow_sparingly(RowCache::bytes_for(12, kCachedRowLength));
  CHECK(computed_in_a_pass(cache) == 40);
  CHECK(held_rows(cache) == 12);
  CHECK(computed_in_a_pass(cache) == 28);
  CHECK(computed_in_a_pass(cache) == 0);
}

}  // namespace
}  // namespace kernel_smote::testing
