#include "learn/svm/blend.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "indexes.hpp"
#include "learn/moved_threshold.hpp"
#include "learn/svm/balancing.hpp"
#include "learn/svm/kernel_learner.hpp"
#include "search/tuning.hpp"
#include "stats/summary.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote {
namespace {

constexpr int kBlendedCells = 10;

// The average of a search's best cells.
class Blend final : public Learner {
 public:
  explicit Blend(std::shared_ptr<const Trainable> members) : members_(std::move(members)) {}

  [[nodiscard]] std::vector<Axis> axes(const Job& job) const override { return members_->axes(job); }

  [[nodiscard]] Learnt learn(const Lesson& lesson, const Progress& progress) const override {
    Lesson scored = lesson;
    scored.wants_held_out = true;
    auto [trainer, fits, tuning, cells] =
        tune(*members_, scored, {.cells = kBlendedCells, .by_pooled_gm = true}, progress);
    const std::vector labels = pick(lesson.rows.labels, cells.positions);
    std::vector machines = fits.front().machines;
    HeldOut blended{.positions = cells.positions, .scores = Eigen::MatrixXd(labels.size(), machines.size())};
    for (int m = 0; m < length(machines); ++m) {
      const Eigen::MatrixXd scores =
          cells.scores(Eigen::placeholders::all, Eigen::seqN(m, length(fits), length(machines)));
      const Sides sides = sides_of(machines[m], labels);
      const auto positive = static_cast<int>(std::ranges::count(sides.signs, 1.0));
      const Eigen::VectorXd weights = blend_weights(scores(sides.positions, Eigen::placeholders::all),
                                                    std::min(positive, length(sides.signs) - positive));
      machines[m] = combine(fits, m, weights);
      blended.scores.col(m) = scores * weights;
    }
    return {.stage = trainer->stage(std::move(machines)),
            .tuning = std::move(tuning),
            .held_out = std::move(blended),
            .support_rows = std::move(fits.front().support_rows)};
  }

  [[nodiscard]] double seconds(const Job& job, std::span<const double> class_rows) const override {
    // Ten leaders rule fewer cells out than one.
    return 1.5 * tuning_seconds(*members_, job, class_rows);
  }

 private:
  std::shared_ptr<const Trainable> members_;
};

}  // namespace

Eigen::VectorXd blend_weights(const Eigen::MatrixXd& scores, int rare_rows) {
  Eigen::VectorXd weights(scores.cols());
  for (int cell = 0; cell < scores.cols(); ++cell) {
    const double spread = robust_spread(std::span(scores.col(cell).data(), scores.rows()), rare_rows);
    weights[cell] = spread > 1e-12 ? 1 / (spread * static_cast<double>(scores.cols())) : 0;
  }
  return weights;
}

Machine combine(std::span<const CellFit> fits, int index, const Eigen::VectorXd& weights) {
  const Machine& first = fits.front().machines[index];
  Machine combined{.positive = first.positive, .negative = first.negative};
  // Cells that share a kernel share a term.
  std::vector<std::map<int, double>> coefficients;
  for (int cell = 0; cell < length(fits); ++cell) {
    const Machine& machine = fits[cell].machines[index];
    const Term& term = machine.terms.front();
    const auto place = std::ranges::find(combined.terms, term.kernel, &Term::kernel) - combined.terms.begin();
    if (place == length(combined.terms)) {
      combined.terms.push_back({.kernel = term.kernel, .vectors = {}, .coefficients = {}});
      coefficients.emplace_back();
    }
    combined.bias += weights[cell] * machine.bias;
    for (int i = 0; i < length(term.vectors); ++i) {
      coefficients[place][term.vectors[i]] += weights[cell] * term.coefficients[i];
    }
  }
  for (int place = 0; place < length(coefficients); ++place) {
    for (const auto& [vector, coefficient] : coefficients[place]) {
      combined.terms[place].vectors.push_back(vector);
      combined.terms[place].coefficients.push_back(coefficient);
    }
  }
  return combined;
}

Method blend_method() {
  const Method weighted = weighted_method();
  const Method bks = bks_method();
  const auto members = on_kernels({{.name = weighted.name, .method = balanced_svm(kWeighted)},
                                   {.name = bks.name, .method = balanced_svm(kBorderlineKernelSmote)}});
  return {.name = "blend",
          .title = "Blend",
          .description =
              "Averages the ten best weighted and BKS models, and tunes the cut-off on held-out scores.",
          .group = "ensembles",
          .references = {weighted.references.front(), bks.references.front()},
          .maps = true,
          .complexity = 12,
          .joint = true,
          .learner = with_threshold(std::make_shared<Blend>(members), best_smoothed_gm_shift)};
}

}  // namespace kernel_smote
