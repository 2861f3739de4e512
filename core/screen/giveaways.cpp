#include "screen/giveaways.hpp"

#include <algorithm>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/evidence.hpp"

namespace kernel_smote {
namespace {

// A good measurement may pass the bar for flags, which are seldom that good unless they record the outcome.
constexpr double kNearlyByValue = 0.9;
constexpr double kNearlyByRange = 0.95;
constexpr int kMostFlags = 8;
constexpr int kRowsOfEachClass = 1000;

// Some rows of each class, with weights under which the classes count alike and sum to 1.
struct Balanced {
  std::vector<int> rows;
  std::vector<int> labels;
  // Both by class.
  std::vector<int> sizes;
  std::vector<double> weights;
};

Balanced balanced_rows(const std::vector<std::vector<int>>& by_class, int most) {
  Balanced sample;
  for (int label = 0; label < length(by_class); ++label) {
    const std::vector rows = spaced_sample(by_class[label], most);
    sample.rows.insert(sample.rows.end(), rows.begin(), rows.end());
    sample.labels.resize(sample.rows.size(), label);
    sample.sizes.push_back(length(rows));
    sample.weights.push_back(1.0 / (length(by_class) * std::max(length(rows), 1)));
  }
  return sample;
}

// Each row is given the class that the other rows with its value favour. Being missing is a value.
double accuracy_by_value(const Codes& codes, const Balanced& sample) {
  const int classes = length(sample.weights);
  std::vector<int> counts(static_cast<std::size_t>(codes.kinds) * classes);
  for (int at = 0; at < length(sample.rows); ++at) ++counts[codes.of_item[at] * classes + sample.labels[at]];
  double right = 0;
  for (int kind = 0; kind < codes.kinds; ++kind) {
    const auto weight = [&](int label) { return counts[kind * classes + label] * sample.weights[label]; };
    int best = 0;
    for (int label = 1; label < classes; ++label) best = weight(label) > weight(best) ? label : best;
    double rival = 0;
    for (int label = 0; label < classes; ++label)
      rival = label == best ? rival : std::max(rival, weight(label));
    if (weight(best) - sample.weights[best] > rival * (1 + 1e-9) + 1e-12) right += weight(best);
  }
  return right;
}

// Each class is given one range, in the order of their medians, and the missing cells go to one class.
double accuracy_by_range(std::span<const double> values, const Balanced& sample) {
  const int classes = length(sample.weights);
  std::vector<std::pair<double, int>> order;
  std::vector<double> missing(classes);
  std::vector<int> present(classes);
  for (int at = 0; at < length(values); ++at) {
    const int label = sample.labels[at];
    if (std::isnan(values[at])) {
      missing[label] += sample.weights[label];
    } else {
      order.emplace_back(values[at], label);
      ++present[label];
    }
  }
  sort_by(order, &std::pair<double, int>::first);
  std::vector<int> by_median;
  for (std::vector<int> seen(classes); const auto& [value, label] : order) {
    if (seen[label]++ == present[label] / 2) by_median.push_back(label);
  }
  // best[k]: the most weight that is right so far, if the latest value went to one of the first k + 1
  // classes.
  std::vector<double> best(by_median.size() + 1);
  std::vector<double> tied(classes);
  for (int at = 0; at < length(order); ++at) {
    tied[order[at].second] += sample.weights[order[at].second];
    if (at + 1 < length(order) && order[at + 1].first == order[at].first) continue;
    for (int place = 0; place < length(by_median); ++place) {
      best[place + 1] = std::max(best[place], best[place + 1] + std::exchange(tied[by_median[place]], 0));
    }
  }
  Heartbeat::count(length(order) * (10.0 + classes));
  return best.back() + std::ranges::max(missing);
}

// A bound on `accuracy_by_range` that needs no sort, and rules out nearly every column. Rows of the first two
// classes are paired off, and in each pair that goes against the order of their ranges, one is wrong.
double most_by_range(std::span<const double> values, const Balanced& sample) {
  const int firsts = sample.sizes[0];
  const int seconds = sample.sizes[1];
  const int pairs = std::max(firsts, seconds);
  int not_below = 0;
  int not_above = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    not_below += static_cast<int>(values[pair % firsts] >= values[firsts + pair % seconds]);
    not_above += static_cast<int>(values[pair % firsts] <= values[firsts + pair % seconds]);
  }
  // A row of the smaller class shares its weight among its pairs.
  const auto share = [&](int label) {
    return sample.weights[label] / std::ceil(1.0 * pairs / sample.sizes[label]);
  };
  return 1 - std::min(not_below, not_above) * std::min(share(0), share(1));
}

bool has_few_values(std::span<const double> values, int most) {
  std::vector<std::uint64_t> seen;
  seen.reserve(most + 1);
  for (int at = 0; at < length(values) && length(seen) <= most; ++at) {
    if (!std::ranges::contains(seen, cell_key(values[at]))) seen.push_back(cell_key(values[at]));
  }
  return length(seen) <= most;
}

// The accuracy of the best rule on one column if it is nearly right, less `slack`; else 0.
double nearly_right(const Features& features, int column, const Balanced& sample, double slack) {
  constexpr int kFewValues = 10;
  const std::vector values = values_at(features.column(column), sample.rows);
  const bool is_category = features.levels[column] != 0;
  if (is_category || has_few_values(values, std::max(kFewValues, 2 * length(sample.weights)))) {
    const double accuracy = accuracy_by_value(number_values(values), sample);
    if (accuracy >= kNearlyByValue - slack) return accuracy;
    if (is_category) return 0;
  }
  if (most_by_range(values, sample) < kNearlyByRange - slack - 1e-9) return 0;
  const double accuracy = accuracy_by_range(values, sample);
  return accuracy >= kNearlyByRange - slack ? accuracy : 0;
}

// The evidence in a rule that gets this share of each class right: the rows times its mutual information.
double rule_evidence(double accuracy, int rare, int rows) {
  const double share = static_cast<double>(rare) / rows;
  const double called = share * accuracy + (1 - share) * (1 - accuracy);
  return rare * divergence(accuracy, called) + (rows - rare) * divergence(1 - accuracy, called);
}

// The sampled rows where a column differs from what nearly all rows outside the class hold. Else none.
std::vector<int> flagged_rows(std::span<const double> values, const Balanced& sample, int label) {
  // Boyer and Moore's vote.
  std::uint64_t usual = 0;
  int lead = 0;
  int outside = 0;
  for (int at = 0; at < length(sample.rows); ++at) {
    if (sample.labels[at] == label) continue;
    if (lead == 0) usual = cell_key(values[sample.rows[at]]);
    lead += cell_key(values[sample.rows[at]]) == usual ? 1 : -1;
    ++outside;
    if (outside > 50 && lead < outside / 4) return {};
  }
  if (lead < 0.9 * outside) return {};
  return indexes_where(length(sample.rows),
                       [&](int at) { return cell_key(values[sample.rows[at]]) != usual; });
}

// Adds flags one by one, each time the one that most improves the rule "any flag means this class".
Giveaway flags_of_class(const Features& features, std::span<const int> columns, const Balanced& sample,
                        int label) {
  constexpr double kLeastGain = 0.01;
  std::vector<std::vector<int>> flagged;
  flagged.reserve(columns.size());
  for (const int column : columns) {
    const bool may_be_flag = features.levels[column] <= 3;
    flagged.push_back(may_be_flag ? flagged_rows(features.column(column), sample, label)
                                  : std::vector<int>());
  }
  const int classes = length(sample.weights);
  std::vector<double> gains(sample.rows.size());
  std::ranges::transform(sample.labels, gains.begin(), [&](int own) {
    return sample.weights[own] * classes / 2 * (own == label ? 1 : -1.0 / (classes - 1));
  });
  Giveaway flags{.columns = {}, .accuracy = 0.5};
  while (length(flags.columns) < kMostFlags) {
    std::vector<double> totals(columns.size());
    for (int at = 0; at < length(columns); ++at) {
      for (const int row : flagged[at]) totals[at] += gains[row];
    }
    const auto best = std::ranges::max_element(totals);
    if (best == totals.end() || *best < kLeastGain) break;
    flags.columns.push_back(columns[best - totals.begin()]);
    flags.accuracy = std::min(1.0, flags.accuracy + *best);
    for (const int row : flagged[best - totals.begin()]) gains[row] = 0;
  }
  return flags;
}

// Flags that give every class but one, which is then what is left.
Giveaway find_flags(const Dataset& dataset, std::span<const int> columns, const Balanced& sample, int rare) {
  Giveaway all{.columns = {}, .accuracy = 1};
  for (int label = dataset.classes - 1, given = 0, failed = 0; given < dataset.classes - 1; --label) {
    const Giveaway own = flags_of_class(dataset.features, columns, sample, label);
    const double needed = needed_evidence(1) + length(own.columns) * std::log(length(columns) + 1);
    if (own.accuracy < kNearlyByValue || rule_evidence(own.accuracy, rare, dataset.features.rows) < needed) {
      if (++failed > 1) return {};
      continue;
    }
    ++given;
    all.columns.insert(all.columns.end(), own.columns.begin(), own.columns.end());
    all.accuracy = std::min(all.accuracy, own.accuracy);
  }
  sort_numbers(all.columns);
  all.columns.erase(std::ranges::unique(all.columns).begin(), all.columns.end());
  return all;
}

}  // namespace

std::vector<Giveaway> find_giveaways(const Dataset& dataset) {
  // Three standard errors of an accuracy near the bar, on the sample.
  constexpr double kSlack = 0.02;
  const Features& features = dataset.features;
  const std::vector by_class = items_by_kind(dataset.labels, dataset.classes);
  const Balanced sample = balanced_rows(by_class, kRowsOfEachClass);
  const Balanced all = balanced_rows(by_class, features.rows);
  const int rare = std::ranges::min(tally(dataset.labels, dataset.classes));
  const int others = features.rows - std::ranges::max(tally(dataset.labels, dataset.classes));
  if (rare == 0) return {};

  std::vector<Giveaway> found;
  std::vector<int> rest;
  for (int column = 0; column < length(features.levels); ++column) {
    const double accuracy =
        nearly_right(features, column, sample, kSlack) > 0 ? nearly_right(features, column, all, 0) : 0;
    const double capped = std::min(accuracy, 1.0);
    if (accuracy > 0 &&
        rule_evidence(capped, others, features.rows) >= needed_evidence(length(features.levels))) {
      found.push_back({.columns = {column}, .accuracy = capped});
    } else {
      rest.push_back(column);
    }
  }
  sort_by(found, [](const Giveaway& single) { return -single.accuracy; });
  if (Giveaway flags = find_flags(dataset, rest, sample, others); !flags.columns.empty()) {
    found.push_back(std::move(flags));
  }
  return found;
}

}  // namespace kernel_smote
