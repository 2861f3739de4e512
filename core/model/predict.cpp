#include "model/predict.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <limits>

#include "indexes.hpp"
#include "model/machine_scores.hpp"
#include "model/stage_vectors.hpp"

namespace kernel_smote {
namespace {

// Few enough that they stay in the processor's cache while the vectors pass.
constexpr int kRowsAtOnce = 512;

using RowScores = Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// The scores of a stage's machines: a row a row, a column a machine.
class StageScorer {
 public:
  explicit StageScorer(const Stage& stage)
      : stage_(&stage), vectors_(vectors_of(stage)), kernel_scorer_(stage.machines, point_count(vectors_)) {}

  [[nodiscard]] int rows_at_once() const {
    return stage_->encoding.columns.empty() ? kForestRows : kRowsAtOnce;
  }

  [[nodiscard]] Eigen::MatrixXd scores(const Features& features, std::span<const int> rows) const {
    const Points points = encoded_points(stage_->encoding, features, rows);
    Eigen::MatrixXd scores = biases_and_terms(points);
    for (int m = 0; const Machine& machine : stage_->machines) {
      auto own = scores.col(m++);
      if (!machine.weights.empty()) {
        const auto weights = Eigen::RowVectorXd::Map(machine.weights.data(), points.cols());
        for (int row = 0; row < length(rows); ++row) own[row] += points.row(row).cast<double>().dot(weights);
      }
      if (!machine.forest.roots.empty())
        add_forest_scores(machine.forest, features, rows, std::span(own.data(), rows.size()));
    }
    return scores;
  }

 private:
  [[nodiscard]] Eigen::MatrixXd biases_and_terms(const Points& points) const {
    const std::vector<Term>& terms = stage_->machines.front().terms;
    if (terms.empty()) return kernel_scorer_.biases().replicate(points.rows(), 1);
    MemoryAllowance none;
    PointPairs pairs(kernel_family(terms.front().kernel.name), vectors_, points, none);
    return kernel_scorer_.scores(pairs);
  }

  const Stage* stage_;
  Points vectors_;
  MachineScorer kernel_scorer_;
};

Prediction predict_stage(const Stage& stage, const Features& features, std::span<const int> rows) {
  const StageScorer scorer(stage);
  Prediction all;
  for (int first = 0; first < length(rows); first += scorer.rows_at_once()) {
    const std::span some = rows.subspan(first, std::min(scorer.rows_at_once(), length(rows) - first));
    const Prediction part = decide(stage.machines, scorer.scores(features, some), length(stage.outcomes));
    all.predicted.insert(all.predicted.end(), part.predicted.begin(), part.predicted.end());
    all.scores.insert(all.scores.end(), part.scores.begin(), part.scores.end());
  }
  return all;
}

// In a tree, a class's score is the smallest lead of its branch over the best other, on the way down to it.
// So only the class that the stages choose can score above 0.
Prediction predict_tree(const Model& model, const Features& features, std::span<const int> rows) {
  const int count = length(rows);
  Prediction result{.predicted = std::vector<int>(count),
                    .scores = std::vector<double>(rows.size() * model.classes)};
  Eigen::Map<RowScores> class_scores(result.scores.data(), count, model.classes);
  RowScores stage_leads =
      RowScores::Constant(count, length(model.stages), std::numeric_limits<double>::infinity());
  std::vector<int> next_stage(count);
  for (int s = 0; s < length(model.stages); ++s) {
    const std::vector<int>& outcomes = model.stages[s].outcomes;
    const Prediction local = predict_stage(model.stages[s], features, rows);
    for (int row = 0; row < count; ++row) {
      Eigen::ArrayXd scores = Eigen::Array2d(0, local.scores[row]);
      if (outcomes.size() > 2)
        scores = Eigen::ArrayXd::Map(&local.scores[row * outcomes.size()], length(outcomes));
      const int winner = local.predicted[row];
      const double best = std::exchange(scores[winner], -std::numeric_limits<double>::infinity());
      for (int k = 0; k < length(outcomes); ++k) {
        const double lead = k == winner ? best - scores.maxCoeff() : scores[k] - best;
        (outcomes[k] < 0 ? stage_leads(row, -outcomes[k]) : class_scores(row, outcomes[k])) =
            std::min(lead, stage_leads(row, s));
      }
      if (next_stage[row] != s) continue;
      result.predicted[row] = outcomes[winner];
      if (outcomes[winner] < 0) next_stage[row] = -outcomes[winner];
    }
  }
  return result;
}

}  // namespace

Eigen::MatrixXd stage_scores(const Stage& stage, const Features& features, std::span<const int> rows) {
  return StageScorer(stage).scores(features, rows);
}

Prediction predict(const Model& model, const Features& features, std::span<const int> rows) {
  if (model.stages.size() > 1) return predict_tree(model, features, rows);
  Prediction prediction = predict_stage(model.stages.front(), features, rows);
  if (model.classes == 2) {
    for (int i = 0; i < length(rows); ++i)
      prediction.predicted[i] = prediction.scores[i] > model.threshold ? 1 : 0;
  }
  return prediction;
}

}  // namespace kernel_smote
