#include "solve/trees/best_split.hpp"

#include <algorithm>

namespace kernel_smote {
namespace {

// Levels can be grouped in so many ways that some grouping fits noise. So a group pays this further penalty,
// which also steadies the levels' order. The value is LightGBM's.
constexpr double kGroupPenalty = 10;
// Less curvature than any row has, and more than subtracting histograms leaves in an empty bin.
constexpr double kEmptyBin = 1e-8;

// Keeps the best of the left sides that it is offered.
class SideContest {
 public:
  SideContest(BinSplit& best, Pull total, double least_curvature, double penalty)
      : best_(&best),
        total_(total),
        least_(least_curvature),
        penalty_(penalty),
        unsplit_(total.slope * total.slope / (total.curvature + kLeafPenalty)),
        bar_(unsplit_ + best.gain) {}

  bool wins(Pull left) {
    const Pull right = total_ - left;
    const double left_scale = left.curvature + penalty_;
    const double right_scale = right.curvature + penalty_;
    // Over a common denominator, so that only a winner costs a division.
    const double fit = left.slope * left.slope * right_scale + right.slope * right.slope * left_scale;
    if (fit <= bar_ * (left_scale * right_scale) || left.curvature < least_ || right.curvature < least_)
      return false;
    bar_ = fit / (left_scale * right_scale);
    best_->gain = bar_ - unsplit_;
    best_->left = left;
    return true;
  }

 private:
  BinSplit* best_;
  Pull total_;
  double least_;
  double penalty_;
  double unsplit_;
  double bar_;
};

bool improve_by_threshold(BinSplit& best, std::span<const Pull> histogram, Pull total,
                          double least_curvature) {
  const int missing = length(histogram) - 1;
  const bool has_missing = histogram[missing].curvature > kEmptyBin;
  SideContest contest(best, total, least_curvature, kLeafPenalty);
  int last = -1;
  bool missing_left = false;
  for (int with_missing = 0; with_missing <= static_cast<int>(has_missing); ++with_missing) {
    Pull left = with_missing == 1 ? histogram[missing] : Pull{};
    for (int bin = 0; bin < missing; ++bin) {
      left = left + histogram[bin];
      if (!contest.wins(left)) continue;
      last = bin;
      missing_left = with_missing == 1;
    }
  }
  if (last < 0) return false;
  // Empty bins at the cut are shared out, so that it lies midway between the rows on its two sides.
  int next = last + 1;
  while (last > 0 && histogram[last].curvature <= kEmptyBin) --last;
  while (next < missing && histogram[next].curvature <= kEmptyBin) ++next;
  const int cut = next == missing ? missing : (last + next + 1) / 2;
  best.goes_left.fill(0);
  std::fill_n(best.goes_left.begin(), cut, 1);
  // A gap that training never met goes with most of the rows.
  best.goes_left[missing] =
      static_cast<std::uint8_t>(has_missing ? missing_left : 2 * best.left.curvature > total.curvature);
  return true;
}

// The left side is one level, or the first or last few in the order of their leaves' values (Fisher, 1958). A
// missing cell is a level. Levels with too few rows to judge stay on the right.
bool improve_by_levels(BinSplit& best, std::span<const Pull> histogram, Pull total, double least_curvature) {
  const int rarer = length(histogram) - 2;
  std::array<std::pair<double, int>, kMostBins> room;
  int count = 0;
  const double mean = total.slope / total.curvature;
  for (int bin = 0; bin < length(histogram); ++bin) {
    const auto [slope, curvature] = histogram[bin];
    if (bin == rarer || curvature < least_curvature) continue;
    room[count++] = {(slope - mean * curvature) / (curvature + kGroupPenalty), bin};
  }
  const std::span ranked = std::span(room).first(count);
  std::ranges::sort(ranked);

  std::span<std::pair<double, int>> chosen;
  SideContest singles(best, total, least_curvature, kLeafPenalty);
  for (int i = 0; i < count; ++i) {
    if (singles.wins(histogram[ranked[i].second])) chosen = ranked.subspan(i, 1);
  }
  SideContest groups(best, total, least_curvature, kLeafPenalty + kGroupPenalty);
  Pull first;
  Pull last;
  for (int size = 1; size <= (count + 1) / 2; ++size) {
    first = first + histogram[ranked[size - 1].second];
    last = last + histogram[ranked[count - size].second];
    if (groups.wins(first)) chosen = ranked.first(size);
    if (groups.wins(last)) chosen = ranked.last(size);
  }
  if (chosen.empty()) return false;
  best.goes_left.fill(0);
  for (const auto& [value, bin] : chosen) best.goes_left[bin] = 1;
  return true;
}

}  // namespace

void improve_split(BinSplit& best, const BinnedColumn& column, std::span<const Pull> histogram, Pull total,
                   double least_curvature) {
  const auto improve = column.is_category() ? improve_by_levels : improve_by_threshold;
  if (improve(best, histogram, total, least_curvature)) best.column = &column;
}

}  // namespace kernel_smote
