#include "sampling/preselect.hpp"

#include <algorithm>
#include <limits>

#include "indexes.hpp"
#include "kernel/point_pairs.hpp"
#include "random.hpp"
#include "sampling/nearby.hpp"
#include "sampling/nearest.hpp"

namespace kernel_smote {
namespace {

// A row deep inside its class has enough of it nearby among about so many.
constexpr int kBlocksAtOnce = 2;

// Squared distances to some rows. A tree would not help: the rows sought from mostly lie far from them.
class DistancesTo {
 public:
  DistancesTo(const Points& points, std::span<const int> rows)
      : points_(&points),
        count_(length(rows)),
        packed_(pack(pick_points(points, rows))),
        values_(simd::padded(count_)) {}

  [[nodiscard]] int blocks() const { return packed_.blocks; }

  // To those in up to `blocks` blocks from `first`.
  std::span<const float> from(int row, int first, int blocks) {
    PointBlocks some = packed_.from(first);
    some.blocks = std::min(some.blocks, blocks);
    family_->measure(kernel_, points_->row(row).data(), some, values_.data());
    return std::span(values_).first(std::min(some.blocks * simd::kBlock, count_ - first * simd::kBlock));
  }

 private:
  const Points* points_;
  Kernel kernel_;
  const KernelFamily* family_ = &kernel_family(kernel_.name);
  int count_;
  PackedPoints packed_;
  std::vector<float> values_;
};

// Marks each rare row's nearest others, and gives every common row's squared distance to the nearest row of
// another class. Rows of the largest class, which are most, need only be measured to.
std::vector<float> reach_of_unlike(const Points& points, std::span<const int> labels, int rare,
                                   int neighbours, std::vector<char>& kept) {
  const std::vector common = indexes_where(length(labels), [&](int row) { return labels[row] != rare; });
  const std::vector sizes = tally(labels, std::ranges::max(labels) + 1);
  const auto largest = std::ranges::max_element(sizes) - sizes.begin();
  DistancesTo to_common(points, common);
  Nearest nearest(common, std::min(neighbours, length(common)));
  std::vector reach(labels.size(), std::numeric_limits<float>::infinity());
  std::vector<int> found;
  for (int row = 0; row < length(labels) && !common.empty(); ++row) {
    if (labels[row] == largest && labels[row] != rare) continue;
    const std::span distances = to_common.from(row, 0, to_common.blocks());
    nearest.start(row);
    for (int k = 0; k < length(common); ++k) {
      if (labels[common[k]] == labels[row]) continue;
      if (distances[k] < reach[common[k]]) reach[common[k]] = distances[k];
      if (distances[k] > nearest.worstDist()) continue;
      reach[row] = std::min(reach[row], distances[k]);
      nearest.addPoint(distances[k], k);
    }
    if (labels[row] == rare) nearest.append_to(found);
  }
  for (const int row : found) kept[row] = 1;
  return reach;
}

std::vector<char> border_marks(const Points& points, std::span<const int> labels, int rare, int neighbours) {
  std::vector<char> kept(labels.size());
  const std::vector reach = reach_of_unlike(points, labels, rare, neighbours, kept);
  for (int label = 0; label <= std::ranges::max(labels); ++label) {
    std::vector own = indexes_where(length(labels), [&](int row) { return labels[row] == label; });
    // So that any few of them are spread over the class.
    Random(0).shuffle(own);
    DistancesTo to_own(points, own);
    for (const int row : own) {
      // The row itself is among these.
      int nearer = 0;
      for (int block = 0; label != rare && block < to_own.blocks() && nearer <= neighbours;
           block += kBlocksAtOnce) {
        for (const float distance : to_own.from(row, block, kBlocksAtOnce))
          nearer += static_cast<int>(distance < reach[row]);
      }
      if (nearer <= neighbours) kept[row] = 1;
    }
  }
  return kept;
}

}  // namespace

std::vector<int> border_rows(const Points& points, std::span<const int> labels, int rare, int neighbours,
                             bool approximate) {
  const std::vector all = all_indexes(length(labels));
  const std::vector all_labels(labels.begin(), labels.end());
  std::vector<char> kept(all.size());
  std::vector<char> class_is_kept(std::ranges::max(labels) + 1);
  for (const Region& region : regions_of(points, all, all, approximate ? neighbours : length(all))) {
    const std::vector<int>& rows = region.candidates;
    for (int k = 0; const char mark :
                    border_marks(pick_points(points, rows), pick(all_labels, rows), rare, neighbours)) {
      kept[rows[k]] = mark;
      if (mark != 0) class_is_kept[labels[rows[k]]] = 1;
      ++k;
    }
  }
  return indexes_where(length(all),
                       [&](int row) { return kept[row] != 0 || class_is_kept[labels[row]] == 0; });
}

}  // namespace kernel_smote
