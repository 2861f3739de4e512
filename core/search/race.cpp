#include "search/race.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <utility>

#include "dense/ordering.hpp"
#include "search/merit.hpp"
#include "search/search.hpp"
#include "validate/rows.hpp"

namespace kernel_smote {
namespace {

// So that a small class among many can still be sampled from, and scored.
constexpr int kLeastOfAClass = 10;
// Of a lesson's random streams.
constexpr int kSamplingStream = 2;
constexpr double kNoScore = std::numeric_limits<double>::quiet_NaN();

std::vector<int> sample_of(const Lesson& lesson, const std::vector<int>& positions, double share,
                           Random random) {
  if (share >= 1) return positions;
  const LabelledRows part = subset(lesson.rows, positions);
  std::vector quotas = tally(part.labels, part.classes);
  for (int& rows : quotas)
    rows = std::max(std::min(rows, kLeastOfAClass), static_cast<int>(std::lround(share * rows)));
  return pick(positions, draw_rows(part, {}, quotas, random));
}

// A piece has these lists for each cell of its path. The scores are empty unless they are kept.
enum class CellList : std::uint8_t { kMerit, kTestScores, kAnchorScores, kCount };

const std::vector<double>& list_of(const Piece& piece, int place, CellList list) {
  return piece.values[place * std::to_underlying(CellList::kCount) + std::to_underlying(list)];
}

// Some cells on some samples. A piece is one path on one sample.
class HeatRunner {
 public:
  HeatRunner(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& inner,
             Heat heat, std::span<const int> cells, bool keeps_scores)
      : learner_(&learner),
        lesson_(&lesson),
        grid_(&grid),
        inner_(&inner),
        heat_(heat),
        keeps_scores_(keeps_scores) {
    std::map<int, std::vector<int>> by_path;
    for (const int cell : cells) by_path[grid.path_of(cell)].push_back(cell);
    for (auto& [path, along] : by_path) sort_numbers(paths_.emplace_back(std::move(along)));
  }

  Round run(const Progress& progress) {
    Round round = lesson_->gather(
        heat_.partitions * length(paths_), [&](int piece) { return run_piece(piece); }, progress);
    trainer_.reset();
    return round;
  }

  // Each cell's mean over the partitions.
  [[nodiscard]] std::vector<double> scores(const Round& round) const {
    std::vector scores(grid_->size(), kNoScore);
    for (int piece = 0; piece < length(round); ++piece) {
      for (int i = 0; const int cell : paths_[piece % length(paths_)]) {
        if (piece < length(paths_)) scores[cell] = 0;
        scores[cell] += list_of(round[piece], i++, CellList::kMerit).front() / heat_.partitions;
      }
    }
    return scores;
  }

  [[nodiscard]] InnerScores inner_scores(const Round& round, std::span<const int> chosen) const {
    InnerScores inner;
    for (int index = 0; index < heat_.partitions; ++index) {
      std::vector<double> tested;
      std::vector<double> anchors;
      for (const int cell : chosen) {
        const auto path = std::ranges::find_if(
            paths_, [&](const auto& cells) { return std::ranges::contains(cells, cell); });
        const Piece& piece = round[index * length(paths_) + (path - paths_.begin())];
        const auto place = static_cast<int>(std::ranges::find(*path, cell) - path->begin());
        std::ranges::copy(list_of(piece, place, CellList::kTestScores), std::back_inserter(tested));
        std::ranges::copy(list_of(piece, place, CellList::kAnchorScores), std::back_inserter(anchors));
      }
      const Partition partition = sample(index);
      const int columns = length(tested) / length(partition.test);
      inner.add(lesson_->rows, partition,
                Eigen::MatrixXd::Map(tested.data(), length(partition.test), columns),
                Eigen::MatrixXd::Map(anchors.data(), length(anchors) / columns, columns));
    }
    return inner;
  }

  // The last partitions, since in time order they are the most like the refit.
  [[nodiscard]] Partition sample(int index) const {
    const int fold = inner_->count - heat_.partitions + index;
    const auto [train, test] = inner_->at(fold);
    const Random random = lesson_->random.stream(kSamplingStream).stream(fold);
    return {.train = sample_of(*lesson_, train, heat_.train_share, random.stream(0)),
            .test = sample_of(*lesson_, test, heat_.test_share, random.stream(1))};
  }

 private:
  void prepare(int index) {
    trainer_.reset();
    prepared_ = index;
    partition_ = sample(index);
    Lesson counted = *lesson_;
    counted.job.counts = &counts_;
    trainer_ = prepare_trial(*learner_, counted, partition_, index, {.alive = 1, .paths = length(paths_)});
  }

  Piece run_piece(int piece) {
    const int index = piece / length(paths_);
    const int path = piece % length(paths_);
    if (prepared_ != index) prepare(index);
    // Whoever else prepares this partition, it counts once.
    if (path > 0) counts_ = {};

    const auto& [rows, labels, classes] = lesson_->rows;
    const Settings& settings = *lesson_->job.settings;
    const NamedMetric metric = tuned_metric(settings.metric, settings.aim);
    const std::vector truth = pick(labels, partition_.test);
    const std::vector anchor_rows =
        keeps_scores_ ? anchors_of(lesson_->rows, partition_) : std::vector<int>();
    Piece done;
    for (const auto& [fit, scores, prediction] : try_cells(*trainer_, *grid_, paths_[path], classes)) {
      done.values.push_back(
          {fit.inseparable ? kNoScore : merit(metric, truth, prediction, classes, settings.aim)});
      const Eigen::MatrixXd anchors =
          keeps_scores_ ? trainer_->training_scores(std::span(&fit, 1), anchor_rows) : Eigen::MatrixXd();
      done.values.emplace_back(scores.data(), scores.data() + (keeps_scores_ ? scores.size() : 0));
      done.values.emplace_back(anchors.data(), anchors.data() + anchors.size());
    }
    done.counts = std::exchange(counts_, {});
    return done;
  }

  const Trainable* learner_;
  const Lesson* lesson_;
  const Grid* grid_;
  const Partitions* inner_;
  Heat heat_;
  bool keeps_scores_;
  std::vector<std::vector<int>> paths_;
  // Of the one partition that is in hand.
  int prepared_ = -1;
  Partition partition_;
  Counts counts_;
  std::unique_ptr<Trainer> trainer_;
};

std::vector<int> best_cells(std::span<const double> scores, int count) {
  std::vector cells = indexes_where(length(scores), [&](int cell) { return !std::isnan(scores[cell]); });
  if (cells.empty()) refuse_hard_margin();
  sort_by(cells, [&](int cell) { return standing(scores[cell], cell).first; });
  cells.resize(std::min(count, length(cells)));
  return cells;
}

}  // namespace

Choice race(const Trainable& learner, const Lesson& lesson, const Grid& grid, const Partitions& inner,
            std::span<const Heat> heats, const Progress& progress) {
  Choice choice{.scores = {}, .chosen = all_indexes(grid.size())};
  const double count = length(heats);
  for (int index = 0; const Heat& heat : heats) {
    const bool keeps_scores = lesson.wants_held_out && &heat == &heats.back();
    HeatRunner runner(learner, lesson, grid, inner, heat, choice.chosen, keeps_scores);
    const Round round = runner.run(part_of(progress, index / count, (index + 1) / count));
    choice.scores = runner.scores(round);
    for (const int cell : choice.chosen)
      lesson.job.counts->inseparable_cells += std::isnan(choice.scores[cell]) ? 1 : 0;
    choice.chosen = best_cells(choice.scores, heat.survivors);
    if (keeps_scores) choice.inner_scores = runner.inner_scores(round, choice.chosen);
    choice.race_rows.push_back(static_cast<int>(heat.train_share * length(inner.at(inner.count - 1).train)));
    ++index;
  }
  return choice;
}

}  // namespace kernel_smote
