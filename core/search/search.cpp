#include "search/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

#include "error.hpp"
#include "search/merit.hpp"

namespace kernel_smote {
namespace {

// A cell's results so far. A fold that it has not met counts at the best that it could do there.
struct Record {
  std::vector<double> fold_scores;
  std::vector<int> pooled_confusion;
  // By fold, for as long as the cell may be chosen.
  std::vector<CellFit> fits{};
  int folds_met = 0;
  bool inseparable = false;
};

// Branch and bound, a path and a fold at a time. The order below only makes the bound bite sooner.
class Search {
 public:
  Search(Trials& trials, Selection selection)
      : job_(trials.lesson().job),
        grid_(&trials.grid()),
        trials_(&trials),
        classes_(trials.lesson().rows.classes),
        selection_(selection),
        // Several classes have so many machines that fitting the winner again is the lesser evil.
        keeps_fits_(trials.lesson().wants_held_out && classes_ == 2),
        metric_(tuned_metric(job_.settings->metric, job_.settings->aim)),
        cells_(grid_->paths()),
        folds_left_(grid_->paths(), all_indexes(trials.count())) {
    for (int cell = 0; cell < grid_->size(); ++cell) cells_[grid_->path_of(cell)].push_back(cell);
    std::vector<int> tested;
    for (int fold = 0; fold < trials.count(); ++fold) {
      std::ranges::copy(trials.test_labels(fold), std::back_inserter(tested));
    }
    records_.assign(grid_->size(), {.fold_scores = std::vector(trials.count(), 1.0),
                                    .pooled_confusion = confusion_matrix(tested, tested, classes_),
                                    .fits = std::vector<CellFit>(trials.count())});
  }

  SearchResult run(const Progress& progress) {
    if (!selection_.by_pooled_gm && metric_.monotone) {
      for (int fold = 0; fold < trials_->count(); ++fold) lower_ceilings(fold);
    }
    const double all_work = work_left();
    for (int path = next_path(); path >= 0; path = next_path()) {
      advance(path);
      progress(1 - work_left() / all_work);
    }
    if (leaders_.empty()) refuse_hard_margin();
    return result();
  }

 private:
  SearchResult result() {
    SearchResult result{.scores = std::vector(grid_->size(), std::numeric_limits<double>::quiet_NaN()),
                        .chosen = {},
                        .fits = std::vector<std::vector<CellFit>>(keeps_fits_ ? trials_->count() : 0)};
    for (const std::vector<int>& path : cells_) {
      for (const int cell : path) {
        if (records_[cell].folds_met == trials_->count()) {
          result.scores[cell] = best_possible(cell);
        } else {
          ++(records_[cell].inseparable ? job_.counts->inseparable_cells : job_.counts->skipped_cells);
        }
      }
    }
    for (const auto& [score, cell] : leaders_) {
      result.chosen.push_back(cell);
      for (int fold = 0; fold < length(result.fits); ++fold) {
        result.fits[fold].push_back(std::move(records_[cell].fits[fold]));
      }
    }
    return result;
  }

  // Rows beyond the reach of a narrow kernel all get the same class, whatever the fit. So the most that a
  // cell can score is known before fitting: the best choice of that class, with every other row right.
  void lower_ceilings(int fold) {
    const std::vector truth = trials_->test_labels(fold);
    for (const std::vector<int>& path : cells_) {
      const std::vector lost = trials_->trainer(fold).out_of_reach(grid_->cells()[path.front()]);
      if (lost.empty()) continue;
      std::vector predicted = truth;
      double ceiling = 0;
      for (int label = 0; label < classes_; ++label) {
        for (const int row : lost) predicted[row] = label;
        ceiling = std::max(ceiling, merit(metrics_of(confusion_matrix(truth, predicted, classes_), classes_),
                                          metric_.value));
      }
      for (const int cell : path) records_[cell].fold_scores[fold] = ceiling;
    }
  }

  [[nodiscard]] double best_possible(int cell) const {
    const Record& record = records_[cell];
    if (selection_.by_pooled_gm) return merit(metrics_of(record.pooled_confusion, classes_), &Metrics::gm);
    double sum = 0;
    for (const double score : record.fold_scores) sum += score;
    return sum / trials_->count();
  }

  [[nodiscard]] bool is_beaten(int cell) const {
    return length(leaders_) == selection_.cells && standing(best_possible(cell), cell) > *leaders_.rbegin();
  }

  [[nodiscard]] std::vector<int> live_cells(int path) const {
    if (folds_left_[path].empty()) return {};
    std::vector live = cells_[path];
    std::erase_if(live, [&](int cell) {
      return records_[cell].inseparable || (!job_.settings->exhaustive && is_beaten(cell));
    });
    return live;
  }

  // The path whose best cell has lost the least per fold, so that a strong leader is found early. −1 when
  // none is left.
  [[nodiscard]] int next_path() const {
    int next = -1;
    std::pair<double, double> best;
    for (int path = 0; path < grid_->paths(); ++path) {
      const double remoteness = trials_->learner().remoteness(job_, grid_->cells()[path]);
      for (const int cell : live_cells(path)) {
        const double loss = (1 - best_possible(cell)) / std::max(1, records_[cell].folds_met);
        const std::pair promise(loss, remoteness);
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

  // Where a fit depends on its start, every cell on the way to a live one is fitted, so that skipping
  // changes nothing.
  [[nodiscard]] std::vector<int> cells_to_fit(int path) const {
    std::vector live = live_cells(path);
    if (trials_->learner().is_convex(job_, grid_->cells()[path])) return live;
    const std::vector<int>& all = cells_[path];
    return {all.begin(), std::ranges::upper_bound(all, live.back())};
  }

  void advance(int path) {
    const std::vector cells = cells_to_fit(path);
    const int fold = take_fold(path);
    const std::vector truth = trials_->test_labels(fold);
    for (int i = 0;
         auto& [fit, scores, prediction] : try_cells(trials_->trainer(fold), *grid_, cells, classes_)) {
      const int cell = cells[i++];
      records_[cell].inseparable |= fit.inseparable;
      if (fit.inseparable) continue;
      record(cell, fold, truth, prediction);
      if (keeps_fits_) records_[cell].fits[fold] = std::move(fit);
    }
    for (int cell = 0; keeps_fits_ && cell < grid_->size(); ++cell) {
      if (is_beaten(cell)) std::ranges::fill(records_[cell].fits, CellFit());
    }
  }

  void record(int cell, int fold, std::span<const int> truth, const Prediction& prediction) {
    Record& record = records_[cell];
    record.fold_scores[fold] = merit(metric_, truth, prediction, classes_, job_.settings->aim);
    for (int row = 0; row < length(truth); ++row) {
      --record.pooled_confusion[truth[row] * classes_ + truth[row]];
      ++record.pooled_confusion[truth[row] * classes_ + prediction.predicted[row]];
    }
    if (++record.folds_met < trials_->count()) return;
    leaders_.insert(standing(best_possible(cell), cell));
    if (length(leaders_) > selection_.cells) leaders_.erase(std::prev(leaders_.end()));
  }

  [[nodiscard]] double work_left() const {
    double left = 0;
    for (int path = 0; path < grid_->paths(); ++path) {
      if (!live_cells(path).empty()) left += length(folds_left_[path]);
    }
    return left;
  }

  Job job_;
  const Grid* grid_;
  Trials* trials_;
  int classes_;
  Selection selection_;
  bool keeps_fits_;
  NamedMetric metric_;
  // Both by path.
  std::vector<std::vector<int>> cells_;
  std::vector<std::vector<int>> folds_left_;
  std::vector<Record> records_;
  // The best cells that have met every fold.
  std::set<Standing> leaders_;
};

}  // namespace

SearchResult search(Trials& trials, Selection selection, const Progress& progress) {
  return Search(trials, selection).run(progress);
}

void refuse_hard_margin() {
  throw Error(
      "not-separable",
      "The classes cannot be separated with this kernel, so there is no hard margin. Add a finite C, or "
      "try a larger gamma.");
}

}  // namespace kernel_smote
