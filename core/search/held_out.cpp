#include "search/held_out.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dense/ordering.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

constexpr int kAnchors = 160;

struct Placement {
  double centre;
  double spread;
};

// The outer twentieth at each end is pulled in, so that a wild row has no say.
Placement placement_of(Eigen::ArrayXd scores) {
  sort_numbers(std::span(scores.data(), scores.size()));
  const Eigen::Index tail = (scores.size() + 12) / 20;
  scores = scores.max(scores[tail]).min(scores[scores.size() - 1 - tail]).eval();
  return {.centre = scores.mean(), .spread = (scores - scores.mean()).abs().mean()};
}

}  // namespace

// As many are of each class, so that their spread spans the gap between the classes.
std::vector<int> anchors_of(const LabelledRows& rows, const Partition& partition) {
  const std::vector labels = pick(rows.labels, partition.train);
  const std::vector totals = tally(labels, rows.classes);
  const std::vector quotas = even_quotas(totals, std::max(kAnchors, 2 * rows.classes));
  std::vector<long long> seen(rows.classes);
  return indexes_where(length(labels), [&](int position) {
    const int label = labels[position];
    return seen[label]++ * quotas[label] % totals[label] < quotas[label];
  });
}

HeldOut pool_held_out(std::span<const HeldOut> parts) {
  std::vector<std::tuple<int, const HeldOut*, int>> places;
  for (const HeldOut& part : parts) {
    for (int i = 0; i < length(part.positions); ++i) places.emplace_back(part.positions[i], &part, i);
  }
  sort_by(places, [](const auto& place) { return std::get<0>(place); });
  HeldOut pooled{.positions = {}, .scores = Eigen::MatrixXd(places.size(), parts.front().scores.cols())};
  for (const auto& [position, part, i] : places) {
    pooled.scores.row(length(pooled.positions)) = part->scores.row(i);
    pooled.positions.push_back(position);
  }
  return pooled;
}

void InnerScores::add(const LabelledRows& rows, const Partition& partition, Eigen::MatrixXd tested,
                      Eigen::MatrixXd anchors) {
  tested_.push_back({.positions = partition.test, .scores = std::move(tested)});
  anchors_.push_back(
      {.positions = pick(partition.train, anchors_of(rows, partition)), .scores = std::move(anchors)});
}

HeldOut InnerScores::on_scale_of(Trainer& trainer, std::span<const CellFit> fits) const {
  std::vector parts = tested_;
  for (int fold = 0; fold < length(parts); ++fold) {
    const Eigen::MatrixXd final_scores = trainer.training_scores(fits, anchors_[fold].positions);
    for (int column = 0; column < final_scores.cols(); ++column) {
      const Placement from = placement_of(anchors_[fold].scores.col(column));
      const Placement to = placement_of(final_scores.col(column));
      const double stretch = from.spread > 1e-12 && to.spread > 1e-12 ? to.spread / from.spread : 1;
      auto scores = parts[fold].scores.col(column).array();
      scores = to.centre + stretch * (scores - from.centre);
    }
  }
  return pool_held_out(parts);
}

}  // namespace kernel_smote
