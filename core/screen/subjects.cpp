#include "screen/subjects.hpp"

#include <algorithm>

#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/copies.hpp"
#include "screen/evidence.hpp"
#include "screen/likeness.hpp"

namespace kernel_smote {
namespace {

// A column with fewer values is a category, whatever follows from it.
constexpr int kFewestSubjects = 10;
// With this many, and few rows to each, it is more like a register than a category.
constexpr int kManySubjects = 20;
constexpr int kFewRowsEach = 12;
// How unlike a subject's rows may be, against unrelated ones, to count as the same or as alike.
constexpr double kSame = 0.1;
constexpr double kAlike = 0.6;

struct Repeats {
  // Rising.
  std::vector<double> distinct;
  // For each row, an index into `distinct`, or −1.
  std::vector<int> keys;
  std::vector<int> sizes;
  int rows = 0;

  [[nodiscard]] int kinds() const { return length(distinct); }
};

// Nothing unless there are enough values, a fair share of the rows repeat one, and none dominates.
Repeats repeats_of(std::span<const double> values) {
  const Codes codes = number_values(values);
  if (codes.kinds < kFewestSubjects || codes.kinds > 0.9 * length(values)) return {};
  const std::vector kinds = values_at(values, first_items(codes));
  Repeats repeats{.distinct = sorted_present(kinds), .keys = {}, .sizes = {}};
  std::vector<int> places(codes.kinds, -1);
  for (int kind = 0; kind < codes.kinds; ++kind) {
    if (std::isnan(kinds[kind])) continue;
    places[kind] =
        static_cast<int>(std::ranges::lower_bound(repeats.distinct, kinds[kind]) - repeats.distinct.begin());
  }
  repeats.keys = pick(places, codes.of_item);
  repeats.sizes.resize(repeats.kinds());
  for (const int key : repeats.keys) {
    if (key < 0) continue;
    ++repeats.sizes[key];
    ++repeats.rows;
  }
  if (4 * std::ranges::max(repeats.sizes) > repeats.rows || repeats.rows < 0.75 * length(values)) return {};
  return repeats;
}

// Counts of measured values scatter as Poisson's do. Those of a study's subjects are nearly all the same.
bool has_even_counts(const Repeats& repeats) {
  const double mean = static_cast<double>(repeats.rows) / repeats.kinds();
  double variance = 0;
  for (const int size : repeats.sizes) variance += (size - mean) * (size - mean) / repeats.kinds();
  return variance < (mean - 1) / 4;
}

// Long numbers that are neither round nor crowded, and so would not repeat by chance.
bool are_long_codes(const Repeats& repeats) {
  const std::vector<double>& distinct = repeats.distinct;
  const auto round = std::ranges::count_if(distinct, [](double value) { return std::fmod(value, 5) == 0; });
  return distinct.front() >= 1000 && distinct.back() - distinct.front() > 20.0 * repeats.rows &&
         2 * round < repeats.kinds() && is_evenly_spread(distinct);
}

// Numbers that were issued leave few gaps, even at the ends of their range, where measurements thin out.
bool are_consecutive(const Repeats& repeats) {
  return repeats.distinct.back() - repeats.distinct.front() < 1.1 * repeats.kinds();
}

// All rows but those that copy an earlier one in every column: copies prove no subject.
std::vector<int> uncopied_rows(std::span<const double> values, const Features& others) {
  std::vector hashes = row_hashes(others);
  for (int row = 0; row < others.rows; ++row) hashes[row] = extend_hash(hashes[row], cell_key(values[row]));
  const Codes whole = number_keys(hashes);
  // Among a few discrete columns, equal rows are no sign of copying.
  const bool is_rich = number_keys(row_hashes(others)).kinds >= 0.9 * whole.kinds;
  return is_rich ? first_items(whole) : all_indexes(others.rows);
}

struct Signs {
  // Many values, with few rows to each.
  bool is_register = false;
  // Rows of one value are often of one class; nearly always; and so although those of the next value are not.
  bool sways_class = false;
  bool keeps_class = false;
  bool owns_class = false;
  // They are alike in another column, and those of the next value are not.
  bool has_traits = false;
  // The values look like serial numbers or codes.
  bool looks_issued = false;
};

Signs signs_of(std::span<const double> values, const Repeats& repeats, const Unlikeness& classes,
               std::span<const Unlikeness> columns, const ColumnHints& hints) {
  const double needed = needed_evidence(hints.columns);
  const auto any_agrees = [&](double ratio) {
    return std::ranges::any_of(
        columns, [&](const Unlikeness& column) { return column.agrees_abruptly(ratio, needed); });
  };
  Signs signs;
  signs.is_register = repeats.kinds() >= kManySubjects && repeats.rows <= kFewRowsEach * repeats.kinds();
  signs.sways_class = classes.agrees(kAlike, needed);
  // A class that sits in one or two values is a matter of those values.
  signs.keeps_class = classes.agrees(kSame, needed) && classes.unrelated * repeats.kinds() >= 3;
  signs.owns_class = signs.keeps_class && (hints.text || classes.agrees_abruptly(kSame, needed));
  signs.has_traits = any_agrees(kAlike);
  if (hints.text || hints.quantity) return signs;
  // Where no two subjects share a value, the values can be judged as those of single rows are.
  const bool counts_subjects = (signs.keeps_class || any_agrees(kSame)) &&
                               numbers_rows(values_at(values, first_items(number_values(values))), hints);
  signs.looks_issued = counts_subjects || are_long_codes(repeats) ||
                       (are_consecutive(repeats) && (hints.leading || has_even_counts(repeats)));
  return signs;
}

bool shown_by_content(const Signs& signs) {
  return (signs.keeps_class && signs.has_traits) || (signs.is_register && signs.owns_class) ||
         (signs.is_register && signs.looks_issued && signs.sways_class && signs.has_traits);
}

// Less will do for a column that is first, or headed like a number.
bool shown_with_hints(const Signs& signs, const Repeats& repeats, const ColumnHints& hints) {
  const bool is_planned = signs.looks_issued && repeats.kinds() >= kManySubjects &&
                          (has_even_counts(repeats) || are_long_codes(repeats));
  if (hints.numbered && !hints.quantity) {
    return signs.has_traits ? signs.is_register || signs.sways_class || is_planned
                            : is_planned && (signs.is_register || signs.keeps_class);
  }
  return hints.leading &&
         ((signs.looks_issued && signs.is_register && signs.has_traits) || (is_planned && signs.keeps_class));
}

}  // namespace

double subject_suspicion(std::span<const double> values, std::span<const int> labels,
                         const ColumnHints& hints) {
  const Repeats repeats = repeats_of(values);
  if (repeats.kinds() < kFewestSubjects) return 0;
  const Unlikeness classes = class_unlikeness(pairs_by_key(repeats.keys, repeats.kinds()), labels);
  const bool is_hinted = !hints.quantity && (hints.numbered || hints.leading);
  return static_cast<int>(is_hinted) +
         (classes.agrees(kAlike, needed_evidence(hints.columns)) ? 1 - classes.same / classes.unrelated : 0);
}

SubjectFinding find_subjects(std::span<const double> values, std::span<const int> labels,
                             const Features& others, const ColumnHints& hints) {
  // With nothing else to learn from, the column is what the table is about.
  if (others.levels.empty()) return {};
  const std::vector rows = uncopied_rows(values, others);
  const std::vector own = values_at(values, rows);
  // A row's number is copied with the row.
  if (!hints.text && length(rows) < length(values) && numbers_rows(own, hints))
    return {.found = true, .names = true};
  const Repeats repeats = repeats_of(own);
  const int kinds = repeats.kinds();
  // A column that renames the classes is no subject.
  if (kinds < std::max(kFewestSubjects, 3 * (std::ranges::max(labels) + 1))) return {};
  std::vector<int> keys(values.size(), -1);
  for (int at = 0; at < length(rows); ++at) keys[rows[at]] = repeats.keys[at];

  const KeyedPairs pairs = pairs_by_key(keys, kinds);
  const Unlikeness classes = class_unlikeness(pairs, labels);
  const Signs signs = signs_of(own, repeats, classes, column_unlikeness(pairs, others), hints);
  const bool leads = hints.leading && !hints.quantity && is_evenly_spread(repeats.distinct);
  return {.found = shown_by_content(signs) || shown_with_hints(signs, repeats, hints),
          .names = hints.text || (hints.numbered && !hints.quantity) || signs.looks_issued || leads,
          .weight = classes.strength() * (repeats.rows - kinds)};
}

}  // namespace kernel_smote
