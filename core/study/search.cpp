#include "study/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "error.hpp"
#include "named.hpp"
#include "stats/metrics.hpp"

namespace kernel_smote {
namespace {

constexpr int kBlendedCells = 10;

// Smaller is better. Scores are rounded so that the order of a sum cannot break a tie.
using Standing = std::pair<double, int>;
Standing standing(double score, int cell) { return {-std::round(score * 1e12), cell}; }

// With many classes, one missed class makes GM and MS 0 in most cells, and the tie would go to the useless
// first one. A trace of the mean recall tells them apart, and the result still cannot exceed 1.
double merit(const Metrics& metrics, double Metrics::* metric) {
  return metrics.recalls.size() == 2 ? metrics.*metric
                                     : std::lerp(metrics.*metric, metrics.sensitivity, 1e-6);
}

// A cell's results so far. A fold that it has not met counts at the best that it could do there.
struct Record {
  std::vector<double> fold_scores;
  std::vector<int> pooled_confusion;
  int folds_met = 0;
  bool inseparable = false;
};

// Branch and bound, a path and a fold at a time. The order below only makes the bound bite sooner.
class Search {
 public:
  Search(const Job& job, const Grid& grid, InnerSplits& splits)
      : job_(job),
        grid_(&grid),
        splits_(&splits),
        classes_(splits.training().classes),
        blends_(job.method->after_fit == AfterFit::kBlend),
        metric_(entry_named(search_metrics(), job.settings->metric, "metric")),
        folds_left_(grid.paths(), all_indexes(splits.count())) {
    const std::vector<int>& labels = splits.training().labels;
    records_.assign(grid.size(), {.fold_scores = std::vector(splits.count(), 1.0),
                                  .pooled_confusion = confusion_matrix(labels, labels, classes_)});
  }

  SearchResult run(const Progress& progress) {
    for (int fold = 0; fold < splits_->count() && !blends_ && metric_.monotone; ++fold) lower_ceilings(fold);
    for (int path = next_path(); path >= 0; path = next_path()) {
      advance(path);
      progress(share_done());
    }
    if (leaders_.empty()) refuse_hard_margin();
    SearchResult result;
    for (int cell = 0; cell < grid_->size(); ++cell) {
      const Record& record = records_[cell];
      const bool finished = record.folds_met == splits_->count();
      result.scores.push_back(finished ? best_possible(cell) : std::numeric_limits<double>::quiet_NaN());
      if (!finished) ++(record.inseparable ? job_.counts->inseparable_cells : job_.counts->skipped_cells);
    }
    for (const auto& [score, cell] : leaders_) result.chosen.push_back(cell);
    return result;
  }

 private:
  [[nodiscard]] int wanted() const { return blends_ ? kBlendedCells : 1; }

  // Rows beyond the reach of a narrow kernel all get the same class, whatever the fit. So the most that a
  // cell can score is known before fitting: the best choice of that class, with every other row right.
  void lower_ceilings(int fold) {
    const std::vector truth = splits_->labels_of(fold);
    for (int path = 0; path < grid_->paths(); ++path) {
      const std::vector lost = splits_->out_of_reach(fold, grid_->cells()[path].kernel);
      if (lost.empty()) continue;
      std::vector predicted = truth;
      double ceiling = 0;
      for (int label = 0; label < classes_; ++label) {
        for (const int row : lost) predicted[row] = label;
        ceiling = std::max(ceiling, merit(metrics_of(confusion_matrix(truth, predicted, classes_), classes_),
                                          metric_.value));
      }
      for (int cell = path; cell < grid_->size(); cell += grid_->paths())
        records_[cell].fold_scores[fold] = ceiling;
    }
  }

  [[nodiscard]] double best_possible(int cell) const {
    if (blends_) return merit(metrics_of(records_[cell].pooled_confusion, classes_), &Metrics::gm);
    double sum = 0;
    for (const double score : records_[cell].fold_scores) sum += score;
    return sum / splits_->count();
  }

  [[nodiscard]] std::vector<int> live_cells(int path) const {
    std::vector<int> live;
    if (folds_left_[path].empty()) return live;
    const bool may_skip = !job_.settings->exhaustive && length(leaders_) == wanted();
    for (int cell = path; cell < grid_->size(); cell += grid_->paths()) {
      const bool beaten = may_skip && standing(best_possible(cell), cell) > *leaders_.rbegin();
      if (!beaten && !records_[cell].inseparable) live.push_back(cell);
    }
    return live;
  }

  // The path whose best cell has lost the least per fold, so that a strong leader is found early. Among
  // equals, the γ nearest to 1 / features, which suits scaled data. −1 when none is left.
  [[nodiscard]] int next_path() const {
    int next = -1;
    std::pair<double, double> best;
    for (int path = 0; path < grid_->paths(); ++path) {
      const double width = grid_->cells()[path].kernel.gamma * length(job_.dataset->features.levels);
      for (const int cell : live_cells(path)) {
        const double loss = (1 - best_possible(cell)) / std::max(1, records_[cell].folds_met);
        const std::pair promise(loss, std::abs(std::log(width)));
        if (next >= 0 && promise >= best) continue;
        next = path;
        best = promise;
      }
    }
    return next;
  }

  // The fold that the leader found hardest, since losses there rule cells out.
  int take_fold(int path) {
    std::vector<int>& left = folds_left_[path];
    const auto hardest = std::ranges::min_element(left, {}, [&](int fold) {
      return leaders_.empty() ? 0 : records_[leaders_.begin()->second].fold_scores[fold];
    });
    const int fold = *hardest;
    left.erase(hardest);
    return fold;
  }

  void advance(int path) {
    const std::vector cells = live_cells(path);
    const int fold = take_fold(path);
    const std::vector truth = splits_->labels_of(fold);
    const std::vector predictions = splits_->predictions(fold, *grid_, cells);
    for (int i = 0; const auto& prediction : predictions) {
      const int cell = cells[i++];
      records_[cell].inseparable = !prediction;
      if (prediction) record(cell, fold, truth, *prediction);
    }
  }

  void record(int cell, int fold, std::span<const int> truth, const Prediction& prediction) {
    Record& record = records_[cell];
    const Metrics metrics =
        metric_.needs_scores ? score(truth, prediction, classes_).metrics
                             : metrics_of(confusion_matrix(truth, prediction.predicted, classes_), classes_);
    record.fold_scores[fold] = merit(metrics, metric_.value);
    for (int row = 0; row < length(truth); ++row) {
      --record.pooled_confusion[truth[row] * classes_ + truth[row]];
      ++record.pooled_confusion[truth[row] * classes_ + prediction.predicted[row]];
    }
    if (++record.folds_met < splits_->count()) return;
    leaders_.insert(standing(best_possible(cell), cell));
    if (length(leaders_) > wanted()) leaders_.erase(std::prev(leaders_.end()));
  }

  [[nodiscard]] double share_done() const {
    double left = 0;
    for (int path = 0; path < grid_->paths(); ++path) {
      if (!live_cells(path).empty()) left += length(folds_left_[path]);
    }
    return 1 - left / (grid_->paths() * splits_->count());
  }

  Job job_;
  const Grid* grid_;
  InnerSplits* splits_;
  int classes_;
  bool blends_;
  SearchMetric metric_;
  std::vector<std::vector<int>> folds_left_;
  std::vector<Record> records_;
  // The best cells that have met every fold.
  std::set<Standing> leaders_;
};

}  // namespace

SearchResult search(const Job& job, const Grid& grid, InnerSplits& splits, const Progress& progress) {
  return Search(job, grid, splits).run(progress);
}

void refuse_hard_margin() {
  throw Error(
      "not-separable",
      "The classes cannot be separated with this kernel, so there is no hard margin. Add a finite C, or "
      "try a larger gamma.");
}

}  // namespace kernel_smote
