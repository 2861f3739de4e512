#include "validate/forward.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "dense/ordering.hpp"
#include "heartbeat.hpp"
#include "indexes.hpp"
#include "random.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// The times, labels and groups of the rows that are divided.
struct Timeline {
  std::vector<double> times;
  std::vector<int> labels;
  int classes = 2;
  std::vector<int> groups;
};

// The times at which `count` periods start, so that they hold equal shares of what `sorted` has after the
// first `untested` of it. Each is moved to the nearer end of a run of equal times, and the last period never
// ends.
std::vector<double> period_starts(const std::vector<double>& sorted, int count, double untested) {
  std::vector<double> starts;
  for (int period = 0; period < count; ++period) {
    const auto ideal =
        sorted.begin() + static_cast<int>((untested + (1 - untested) * period / count) * length(sorted));
    const auto [first, after] = std::ranges::equal_range(sorted, *ideal);
    const bool is_taken = first == sorted.begin() || (!starts.empty() && *first <= starts.back());
    starts.push_back(after != sorted.end() && (is_taken || after - ideal < ideal - first) ? *after : *first);
  }
  starts.push_back(INFINITY);
  return starts;
}

// A group that is tested is not trained on. Where most groups go on through time, that would leave little to
// train on, so half of those are trained on and not tested.
void part_groups(const Timeline& timeline, int period, Partition& partition) {
  const std::vector<int>& groups = timeline.groups;
  const auto marks = [&](const std::vector<int>& positions) {
    std::vector<bool> marked(std::ranges::max(groups) + 1);
    for (const int position : positions) marked[groups[position]] = true;
    return marked;
  };
  std::vector tested = marks(partition.test);
  const auto is_tested = [&](int position) -> bool { return tested[groups[position]]; };
  if (2 * std::ranges::count_if(partition.train, is_tested) > length(partition.train)) {
    const std::vector trained = marks(partition.train);
    std::vector both =
        indexes_where(length(tested), [&](int group) { return tested[group] && trained[group]; });
    Random(0).stream(period).shuffle(both);
    for (int at = 0; at < length(both); at += 2) tested[both[at]] = false;
    std::erase_if(partition.test, [&](int position) { return !is_tested(position); });
  }
  std::erase_if(partition.train, is_tested);
}

Partition period_partition(const Timeline& timeline, std::span<const double> starts, int period) {
  const std::vector<double>& times = timeline.times;
  const double from = starts[period];
  const double until = starts[period + 1];
  Partition partition{
      .train = indexes_where(length(times), [&](int at) { return times[at] < from; }),
      .test = indexes_where(length(times), [&](int at) { return times[at] >= from && times[at] < until; })};
  if (!timeline.groups.empty()) part_groups(timeline, period, partition);
  Heartbeat::count(length(times));
  return partition;
}

bool holds_every_class(const Timeline& timeline, std::span<const int> positions) {
  return std::ranges::min(tally(pick(timeline.labels, positions), timeline.classes)) > 0;
}

}  // namespace

Partitions forward_partitions(const Dataset& dataset, const LabelledRows& part, int wanted, double untested,
                              const std::function<bool(const LabelledRows&)>& suffice) {
  const auto timeline = std::make_shared<const Timeline>(
      Timeline{.times = pick(dataset.times, part.rows),
               .labels = part.labels,
               .classes = part.classes,
               .groups = dataset.groups.empty() ? dataset.groups : pick(dataset.groups, part.rows)});
  const std::vector totals = tally(part.labels, part.classes);
  const auto rarest = std::ranges::min_element(totals);
  std::vector all_times = timeline->times;
  std::vector rare_times = pick(all_times, indexes_where(length(all_times), [&](int at) {
                                  return part.labels[at] == rarest - totals.begin();
                                }));
  sort_numbers(all_times);
  sort_numbers(rare_times);
  std::vector distinct_times = all_times;
  distinct_times.erase(std::ranges::unique(distinct_times).begin(), distinct_times.end());

  const auto serve = [&](const std::vector<double>& starts) {
    return std::ranges::all_of(all_indexes(length(starts) - 1), [&](int period) {
      const auto [train, test] = period_partition(*timeline, starts, period);
      return holds_every_class(*timeline, test) && holds_every_class(*timeline, train) &&
             suffice(subset(part, train));
    });
  };
  for (int count = std::min(wanted, *rarest - 1); count > 0; count -= 1 + count / 8) {
    // Periods of equal rows if they will do; else of equal rare rows, or times; else with a later start.
    for (const double share : {std::max(untested, 1.0 / (count + 1)), 0.5, 0.75}) {
      for (const std::vector<double>* sorted : {&all_times, &rare_times, &distinct_times}) {
        // Training and tuning take a time each.
        const double least = sorted == &distinct_times ? std::min(2.001 / length(distinct_times), 0.9) : 0;
        const std::vector starts = period_starts(*sorted, count, std::max(share, least));
        if (!serve(starts)) continue;
        return {.count = count,
                .at = [timeline, starts](int period) { return period_partition(*timeline, starts, period); }};
      }
    }
  }
  return {};
}

}  // namespace kernel_smote
