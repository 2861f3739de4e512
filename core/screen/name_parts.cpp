#include "screen/name_parts.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/evidence.hpp"
#include "screen/likeness.hpp"

namespace kernel_smote {
namespace {

constexpr int kFewestNamed = 6;
// How far from either end of a name its parts are tried.
constexpr int kMostPieces = 8;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_separator(char letter) { return std::string_view(" _-./\\:,;#()[]|+@").contains(letter); }

// Names cut into runs of digits and of letters.
class Pieces {
 public:
  explicit Pieces(std::string_view text) {
    for (std::size_t from = 0; from <= text.size();) {
      const std::size_t to = std::min(text.find('\n', from), text.size());
      add(text.substr(from, to - from));
      from = to + 1;
    }
  }

  [[nodiscard]] int names() const { return length(names_); }
  [[nodiscard]] int most() const { return most_; }
  [[nodiscard]] std::string_view name(int index) const { return names_[index]; }

  // A hash of a name's pieces from `from` up to `to`. A place below 0 counts from the end.
  [[nodiscard]] std::uint64_t part(int index, int from, int to) const {
    const int count = starts_[index + 1] - starts_[index];
    const auto place = [&](int at) {
      return starts_[index] + std::clamp(at < 0 ? count + at : at, 0, count);
    };
    std::uint64_t hash = 0;
    for (int at = place(from); at < place(to); ++at) hash = extend_hash(hash, hashes_[at]);
    // A name that lacks the part stands alone.
    return hash == 0 ? index : hash;
  }

  static std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = extend_hash(hash, static_cast<unsigned char>(letter));
    return hash;
  }

 private:
  void add(std::string_view name) {
    for (std::size_t from = 0, to = 0; from < name.size(); from = std::max(to, from + 1)) {
      to = from;
      while (to < name.size() && !is_separator(name[to]) && is_digit(name[to]) == is_digit(name[from])) ++to;
      if (to > from) hashes_.push_back(hash_of(name.substr(from, to - from)));
    }
    most_ = std::max(most_, length(hashes_) - starts_.back());
    starts_.push_back(length(hashes_));
    names_.push_back(name);
  }

  std::vector<std::string_view> names_;
  std::vector<std::uint64_t> hashes_;
  std::vector<int> starts_{0};
  int most_ = 0;
};

struct Part {
  std::function<std::uint64_t(int)> of_name;
  bool cuts_number = false;
};

// Whether the names' last digits keep to a few values. Those of a plain counter take them all.
bool restarts(const Pieces& pieces, int digits) {
  std::vector<std::uint64_t> endings(pieces.names());
  for (int index = 0; index < pieces.names(); ++index) {
    const std::string_view name = pieces.name(index);
    endings[index] = Pieces::hash_of(name.substr(std::max(0, length(name) - digits)));
  }
  return number_keys(endings).kinds <= std::min(0.9 * std::pow(10, digits), pieces.names() / 8.0);
}

std::vector<Part> parts_to_try(const Pieces& pieces) {
  std::vector<Part> parts;
  const int most = pieces.most();
  const auto between = [&](int from, int to) {
    parts.push_back({.of_name = [&pieces, from, to](int name) { return pieces.part(name, from, to); }});
  };
  // A name of very many pieces is a hash.
  for (int cut = 1; cut < std::min(most, kMostPieces) && most <= 2 * kMostPieces; ++cut) {
    between(0, cut);
    between(cut, most);
    if (cut > 1) between(cut - 1, cut);
    if (cut <= 3) between(0, -cut);
  }
  // As in 10203, for the third sample of subject 102.
  for (const int digits : {1, 2, 3}) {
    const auto stem = [&pieces, digits](int index) {
      const std::string_view name = pieces.name(index);
      const bool has_more = length(name) > digits && is_digit(name[name.size() - digits - 1]);
      return Pieces::hash_of(has_more ? name.substr(0, name.size() - digits) : name);
    };
    if (restarts(pieces, digits)) parts.push_back({.of_name = stem, .cuts_number = true});
  }
  return parts;
}

// Above 0 if rows that share the part are alike. The class outweighs the columns, so that the coarsest part
// that keeps to one class wins: a subject, and not one of its sessions.
std::pair<double, double> likeness_weight(const KeyedPairs& pairs, std::span<const int> labels,
                                          const Features& others, bool must_be_abrupt) {
  constexpr double kSomewhatAlike = 0.75;
  const double needed = needed_evidence(4 * kMostPieces);
  const auto strength = [&](const Unlikeness& unlike, double enough) {
    const bool agrees = must_be_abrupt ? unlike.agrees_abruptly(kSomewhatAlike / 2, enough)
                                       : unlike.agrees(kSomewhatAlike, enough);
    return agrees ? unlike.strength() : 0;
  };
  double columns = 0;
  double evidence = 0;
  // Several columns may each add a little.
  for (const Unlikeness& column : column_unlikeness(pairs, others)) {
    columns += strength(column, needed / 3);
    evidence += strength(column, needed / 3) * column.pairs;
  }
  return {strength(class_unlikeness(pairs, labels), needed), evidence >= needed ? columns : 0};
}

}  // namespace

NamedSubjects subjects_in_names(std::string_view names, std::span<const int> codes,
                                std::span<const int> labels, const Features& others) {
  const Pieces pieces(names);
  const int fewest = std::max(kFewestNamed, 3 * (std::ranges::max(labels) + 1));
  NamedSubjects best;
  std::pair best_weight(0.0, 0.0);
  // Rows with one name are alike whatever its parts mean, so one of them stands for all.
  std::vector<int> row_of_name(pieces.names());
  for (int row = 0; row < length(codes); ++row) {
    if (codes[row] >= 0) row_of_name[codes[row]] = row;
  }
  std::vector<std::uint64_t> keys(pieces.names());
  for (const Part& part : parts_to_try(pieces)) {
    for (int name = 0; name < pieces.names(); ++name) keys[name] = part.of_name(name);
    const Codes subjects = number_keys(keys);
    if (subjects.kinds < fewest || subjects.kinds > 0.9 * pieces.names()) continue;
    const std::vector sizes = tally(subjects.of_item, subjects.kinds);
    const auto largest = std::ranges::max_element(sizes);
    if (3 * *largest > pieces.names()) continue;

    std::vector<int> tried(codes.size(), -1);
    for (int name = 0; name < pieces.names(); ++name) tried[row_of_name[name]] = subjects.of_item[name];
    const auto [by_class, by_columns] =
        likeness_weight(pairs_by_key(tried, subjects.kinds), labels, others, part.cuts_number);
    // In a file that was numbered class by class, the leading digits keep to the class as well.
    if (part.cuts_number && by_columns == 0) continue;
    const int repeats = pieces.names() - subjects.kinds;
    const std::pair weight(by_class * repeats, by_columns * repeats);
    if (weight <= best_weight) continue;
    std::vector<int> of_row(codes.size());
    std::ranges::transform(codes, of_row.begin(),
                           [&](int code) { return code < 0 ? -1 : subjects.of_item[code]; });
    const std::vector members = indexes_where(
        pieces.names(), [&](int name) { return subjects.of_item[name] == largest - sizes.begin(); });
    best = {
        .count = subjects.kinds, .of_row = std::move(of_row), .example = members[0], .sibling = members[1]};
    best_weight = weight;
  }
  return best;
}

}  // namespace kernel_smote
