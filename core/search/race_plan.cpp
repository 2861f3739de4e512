#include "search/race_plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include "dense/ordering.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Up to here a full search takes seconds.
constexpr double kMostRowsUnraced = 3000;

// A side of a partition has so many rows, or more if that is what it takes to have so many rare ones.
struct Size {
  double rows;
  double rare_rows;
};
constexpr Size kFirstTraining{.rows = 1000, .rare_rows = 50};
// Past this, the best cell moves little.
constexpr Size kLastTraining{.rows = 30'000, .rare_rows = 500};

// Rare rows to test on. With a thousand, two cells' GM on the same rows differs by about half a point of
// noise.
constexpr double kFirstTested = 300;
constexpr double kLastTested = 1000;

// Between two heats, the rows grow by up to this factor before a third goes between.
constexpr double kMostGrowth = 6;
// How many go on besides the winners, after the heat before the last and the one before that.
constexpr int kLastRivals = 3;
constexpr int kFirstRivals = 9;

}  // namespace

std::vector<Heat> plan_race(const Settings& settings, std::span<const double> class_rows, int partitions,
                            int cells, int winners) {
  const double rows = std::reduce(class_rows.begin(), class_rows.end());
  if (!settings.may_approximate() || (settings.search == "auto" && rows <= kMostRowsUnraced)) return {};
  // Of many classes, the smallest may be too small for any sample to serve.
  std::vector sizes(class_rows.begin(), class_rows.end());
  const double rare = number_at_rank(sizes, length(sizes) - 2);
  const double trained = 1 - 1.0 / std::max(2, partitions);
  const auto share_for = [&](Size size) {
    return std::min(1.0, std::max(size.rows / rows, size.rare_rows / rare) / trained);
  };
  const auto heat = [&](double train_share, double tested, int least_partitions, int rivals) {
    const double a_partition = rare * (1 - trained);
    const int used =
        std::min(partitions, std::max(least_partitions, static_cast<int>(std::ceil(tested / a_partition))));
    return Heat{.train_share = train_share,
                .test_share = std::min(1.0, tested / (used * a_partition)),
                .partitions = used,
                .survivors = winners + rivals};
  };

  const double last = share_for(kLastTraining);
  const double first = std::min(share_for(kFirstTraining), last / 2);
  std::vector<Heat> heats;
  // Two samples, since a small one is a lottery.
  if (last > kMostGrowth * first) {
    heats = {heat(first, kFirstTested, 2, kFirstRivals),
             heat(std::sqrt(first * last), kLastTested, 1, kLastRivals)};
  } else {
    heats = {heat(first, kFirstTested, 2, (kFirstRivals + kLastRivals) / 2)};
  }
  std::erase_if(heats, [&](const Heat& early) { return early.survivors >= cells; });
  heats.push_back(heat(last, kLastTested, 1, 0));
  return heats;
}

}  // namespace kernel_smote
