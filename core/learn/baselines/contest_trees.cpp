#include "learn/baselines/contest_trees.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "learn/baselines/tree_pieces.hpp"

namespace kernel_smote {
namespace {

// The inner models' mean does as well as a refit, and costs nothing, if each has seen this share of the rows.
constexpr double kLeastAveragedShare = 0.6;

constexpr double kLeastSharedRows = 3000;
constexpr double kLeastRareRowsAlone = 250;

// The inner partitions, as positions among one machine's rows.
std::vector<Partition> partitions_within(const Lesson& lesson, const Sides& sides) {
  std::vector<int> place(lesson.rows.rows.size(), -1);
  for (int i = 0; const int position : sides.positions) place[position] = i++;
  const auto within = [&](const std::vector<int>& positions) {
    std::vector places = pick(place, positions);
    std::erase(places, -1);
    return places;
  };
  const Partitions inner = lesson.inner();
  std::vector<Partition> partitions;
  for (int fold = 0; fold < inner.count; ++fold) {
    const Partition whole = inner.at(fold);
    partitions.push_back({.train = within(whole.train), .test = within(whole.test)});
  }
  return partitions;
}

// The trees of one two-class problem, in log odds of its minority.
class ContestTrees {
 public:
  ContestTrees(const Lesson& lesson, const Contest& contest, int index)
      : lesson_(&lesson),
        rows_{.rows = pick(lesson.rows.rows, contest.positions), .labels = {}},
        partitions_(partitions_within(lesson, contest)),
        plan_(boosting_plan(length(rows_.rows), length(features().levels))),
        random_(lesson.final_random().stream(index)) {
    for (const double sign : contest.signs) rows_.labels.push_back(sign > 0 ? 1 : 0);
  }

  [[nodiscard]] BoostedTrees side_by_side(const Progress& progress) const {
    return finished(boost_trees(features(), rows_, partitions_, plan_, random_.stream(0), progress));
  }

  [[nodiscard]] BoostedTrees one_by_one(const Progress& progress) const {
    const int parts = length(partitions_);
    const auto boost_part = [&](int part) {
      return piece_of(boost_trees(features(), rows_, std::span(partitions_).subspan(part, 1), plan_,
                                  random_.stream(2 + part)));
    };
    BoostedTrees mean;
    for (Piece& piece : lesson_->gather(parts, boost_part, progress)) {
      BoostedTrees part = trees_of(std::move(piece));
      append_trees(mean.forest, part.forest, length(part.forest.roots), 1.0 / parts);
      mean.bias += part.bias / parts;
      mean.rounds += part.rounds;
      mean.held_out.push_back(std::move(part.held_out.front()));
    }
    mean.rounds /= parts;
    return finished(std::move(mean));
  }

 private:
  [[nodiscard]] const Features& features() const { return lesson_->job.dataset->features; }

  // The inner models' mean, or a refit in its place.
  [[nodiscard]] BoostedTrees finished(BoostedTrees inner) const {
    const auto sees_enough = [&](const Partition& part) {
      return length(part.train) >= kLeastAveragedShare * length(rows_.rows);
    };
    // Several classes have many machines, and one model for each keeps them small.
    if (lesson_->rows.classes == 2 && std::ranges::all_of(partitions_, sees_enough)) return inner;
    BoostingPlan plan = plan_;
    plan.most_rounds = inner.rounds;
    const std::vector<Partition> whole{{.train = all_indexes(length(rows_.rows)), .test = {}}};
    BoostedTrees refit = boost_trees(features(), rows_, whole, plan, random_.stream(1));
    refit.held_out = std::move(inner.held_out);
    return refit;
  }

  const Lesson* lesson_;
  LabelledRows rows_;
  std::vector<Partition> partitions_;
  BoostingPlan plan_;
  Random random_;
};

}  // namespace

bool is_in_pieces(std::span<const double> class_rows) {
  return std::reduce(class_rows.begin(), class_rows.end()) >= kLeastSharedRows &&
         (class_rows.size() > 2 || std::ranges::min(class_rows) >= kLeastRareRowsAlone);
}

std::vector<BoostedTrees> boost_contests(const Lesson& lesson, std::span<const Contest> contests,
                                         const Progress& progress) {
  const std::vector sizes = tally(lesson.rows.labels, lesson.rows.classes);
  const bool in_pieces = is_in_pieces(std::vector<double>(sizes.begin(), sizes.end()));
  if (length(contests) == 1) {
    const ContestTrees trees(lesson, contests.front(), 0);
    return {in_pieces ? trees.one_by_one(progress) : trees.side_by_side(progress)};
  }
  const auto boost_contest = [&](int m) {
    return piece_of(ContestTrees(lesson, contests[m], m).side_by_side([](double /*share*/) {}));
  };
  std::vector<BoostedTrees> all;
  for (Piece& piece : lesson.gather(length(contests), boost_contest, progress))
    all.push_back(trees_of(std::move(piece)));
  return all;
}

}  // namespace kernel_smote
