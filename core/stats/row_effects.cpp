#include "stats/row_effects.hpp"

#include <algorithm>
#include <cmath>

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "stats/bootstrap.hpp"
#include "stats/row_merits.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

// Turns merits into effects: each is measured from the mean of its class over all folds, since one fold may
// hold a single rare row.
class CentredEffects {
 public:
  explicit CentredEffects(const Truth& truth) : truth_(&truth), sums_(truth.classes), rows_(truth.classes) {}

  void add(int row, Merit merit) {
    merits_.emplace_back(row, merit);
    sums_[truth_->labels[row]] += merit.value;
    rows_[truth_->labels[row]] += 1;
  }

  void add_to(std::vector<double>& of_units, double scale) const {
    for (const auto& [row, merit] : merits_) {
      const int label = truth_->labels[row];
      of_units[truth_->unit_of(row)] += scale * merit.weight * (merit.value - sums_[label] / rows_[label]);
    }
  }

 private:
  const Truth* truth_;
  std::vector<std::pair<int, Merit>> merits_;
  std::vector<double> sums_;
  std::vector<double> rows_;
};

// For each class, the other class that it is most often taken for.
std::vector<int> commonest_mistakes(const std::vector<Scored>& folds, int classes) {
  std::vector<int> mistakes;
  for (int label = 0; label < classes; ++label) {
    std::vector<int> counts(classes);
    for (const Scored& fold : folds) {
      for (int other = 0; other < classes; ++other) counts[other] += fold.confusion[label * classes + other];
    }
    counts[label] = -1;
    mistakes.push_back(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
  }
  return mistakes;
}

// A metric of the scores' order is a mean over the folds, and over the classes against the rest.
double share_of_a_turn(const Truth& truth, const TestedFolds& folds) {
  return 1.0 / (length(folds) * length(positive_classes(truth.classes)));
}

}  // namespace

RowEffects::RowEffects(const Truth& truth, const TestedFolds& folds) : truth_(&truth), folds_(&folds) {
  check_tested(truth, folds);
  const int classes = truth.classes;
  std::vector<Scored> scored;
  for (const TestedFold& fold : folds) {
    scored.push_back(score(pick(truth.labels, fold.rows), fold, classes, truth.aim));
  }
  const std::vector mistakes = commonest_mistakes(scored, classes);
  for (auto& [metrics, confusion] : scored) {
    FoldFacts& facts = facts_.emplace_back(FoldFacts{.metrics = metrics, .right_and_wrong = {}});
    for (const int cell : indexes_where(length(confusion), [&](int at) { return confusion[at] > 0; })) {
      const int label = cell / classes;
      const bool right = cell % classes == label;
      std::vector moved = confusion;
      --moved[cell];
      ++moved[label * classes + (right ? mistakes[label] : label)];
      const Metrics other = metrics_of(moved, classes, truth.aim);
      facts.right_and_wrong[cell] = right ? std::pair{metrics, other} : std::pair{other, metrics};
      Heartbeat::count(length(confusion));
    }
  }
  for (const double effect : on_order(&Metrics::auc).of_units) auc_variance_ += effect * effect;
}

void RowEffects::resample() {
  resamples_ = bootstrap(*truth_, folds_->front());
  auc_variance_ = std::pow(summarise(resampled_scores(&Metrics::auc)).sd, 2);
}

std::vector<double> RowEffects::resampled_scores(double Metrics::* metric) const {
  std::vector<double> scores(resamples_.size());
  std::ranges::transform(resamples_, scores.begin(), metric);
  return scores;
}

Overlap RowEffects::overlap() const {
  if (facts_.size() == 1) return {};
  const double lead = summarise(fold_scores(&Metrics::auc)).mean - 0.5;
  return Overlap(lead > 0 ? lead / std::sqrt(auc_variance_) : 0);
}

std::vector<double> RowEffects::fold_scores(double Metrics::* metric) const {
  std::vector<double> scores;
  scores.reserve(facts_.size());
  for (const FoldFacts& facts : facts_) scores.push_back(facts.metrics.*metric);
  return scores;
}

UnitEffects RowEffects::on(const NamedMetric& metric) const {
  return metric.needs_scores ? on_order(metric.value) : on_counts(metric.value);
}

UnitEffects RowEffects::on_counts(double Metrics::* metric) const {
  const int classes = truth_->classes;
  CentredEffects centred(*truth_);
  std::vector<double> steps(classes);
  std::vector<double> rows(classes);
  for (int f = 0; f < length(facts_); ++f) {
    const TestedFold& fold = (*folds_)[f];
    for (int at = 0; at < length(fold.rows); ++at) {
      const int label = truth_->labels[fold.rows[at]];
      const auto& [right, wrong] = facts_[f].right_and_wrong.at(label * classes + fold.predicted[at]);
      const double step = (right.*metric - wrong.*metric) / length(facts_);
      centred.add(fold.rows[at], {.value = fold.predicted[at] == label ? 1.0 : 0.0, .weight = step});
      steps[label] += step;
      rows[label] += 1;
    }
    Heartbeat::count(length(fold.rows));
  }
  UnitEffects effects{.of_units = std::vector<double>(number_of_units(*truth_))};
  centred.add_to(effects.of_units, 1);
  const int repeats = count_repeats(*folds_);
  for (int label = 0; label < classes; ++label) {
    const double step = steps[label] * repeats / std::max(rows[label], 1.0);
    effects.squared_step += step * step;
  }
  return effects;
}

UnitEffects RowEffects::on_order(double Metrics::* metric) const {
  UnitEffects effects{.of_units = std::vector<double>(number_of_units(*truth_))};
  for (const int positive : positive_classes(truth_->classes)) {
    CentredEffects centred(*truth_);
    for (const TestedFold& fold : *folds_) {
      const AgainstRest turn = against_rest(pick(truth_->labels, fold.rows), fold.scores, positive);
      const std::vector merits = row_merits(turn, metric, truth_->aim);
      for (int at = 0; at < length(merits); ++at) centred.add(fold.rows[at], merits[at]);
      Heartbeat::count(length(merits));
    }
    centred.add_to(effects.of_units, share_of_a_turn(*truth_, *folds_));
  }
  return effects;
}

ChanceEffects RowEffects::against_chance() const {
  ChanceEffects effects{.of_units = std::vector<double>(number_of_units(*truth_))};
  const double share = share_of_a_turn(*truth_, *folds_);
  for (const int positive : positive_classes(truth_->classes)) {
    for (const TestedFold& fold : *folds_) {
      const AgainstRest turn = against_rest(pick(truth_->labels, fold.rows), fold.scores, positive);
      const auto rows = static_cast<double>(fold.rows.size());
      const double negatives = static_cast<double>(std::ranges::count(turn.positive, 0));
      if (negatives == 0 || negatives == rows) continue;
      // The AUC less a half is the positives' mean rank share less the negatives'.
      const std::vector ranks = rank_shares(turn.scores);
      double rank_squares = 0;
      for (int at = 0; at < length(ranks); ++at) {
        const double rank = ranks[at] - 0.5;
        const double effect = share * rank / (turn.positive[at] != 0 ? rows - negatives : -negatives);
        effects.of_units[truth_->unit_of(fold.rows[at])] += effect;
        effects.squares_apart += effect * effect;
        rank_squares += rank * rank;
      }
      effects.shuffled_variance +=
          share * share * rank_squares / (rows - 1) * (1 / negatives + 1 / (rows - negatives));
    }
  }
  return effects;
}

}  // namespace kernel_smote
