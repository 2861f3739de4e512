#include "solve/trees/boosting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "simd.hpp"

namespace kernel_smote {
namespace {

// Boosting ends when so many rounds have not lowered the held-out loss by this share of where it began.
constexpr int kPatience = 30;
constexpr double kLeastLossShare = 1e-4;
// Even where nothing can be learnt, so that the rows still get an order.
constexpr int kLeastRounds = 10;
// In log odds. A surer score counts as this one, which keeps every curvature above 0.
constexpr float kSurest = 16;

// What the parts' boosters share.
struct Workshop {
  const BoostingPlan* plan;
  std::vector<BinnedColumn> columns;
  // 1 for class 1, else −1. Padded to whole SIMD blocks.
  std::vector<float> signs;
  Grower grower;
  // Each row's slope and curvature in turn.
  std::vector<float> pulls;
  std::vector<int> order{};
};

class Booster {
 public:
  Booster(Workshop& shop, const Partition& part, Random random)
      : shop_(&shop), part_(&part), random_(random) {
    const auto positives = std::ranges::count_if(part.train, [&](int row) { return shop.signs[row] > 0; });
    bias_ = static_cast<float>(std::log((positives + 0.5) / (length(part.train) - positives + 0.5)));
    scores_.assign(shop.signs.size(), bias_);
  }

  void add_tree() {
    differentiate();
    std::vector<int>& order = shop_->order;
    order.resize(part_->train.size() + part_->test.size());
    // The sample fills the order from the front, and the rest from the back.
    int fitted = 0;
    int last = length(part_->train) - 1;
    for (const int row : part_->train) {
      const int drawn = static_cast<int>(random_.uniform() < shop_->plan->row_share);
      order[fitted] = order[last] = row;
      fitted += drawn;
      last -= 1 - drawn;
    }
    std::ranges::copy(part_->test, order.begin() + length(part_->train));
    shop_->grower.grow(draw_columns(), shop_->pulls, std::span(order).first(fitted),
                       std::span(order).subspan(fitted), scores_, forest_);
  }

  [[nodiscard]] double held_out_loss() const {
    // One logarithm serves many rows' odds. Each factor is under 10⁷, so the product cannot overflow.
    constexpr int kRowsPerLogarithm = 32;
    double loss = 0;
    const std::span<const int> rows = part_->test;
    for (int first = 0; first < length(rows); first += kRowsPerLogarithm) {
      double product = 1;
      for (const int row : rows.subspan(first, std::min(kRowsPerLogarithm, length(rows) - first))) {
        product *= 1.0 + std::exp(std::min(-shop_->signs[row] * scores_[row], kSurest));
      }
      loss += std::log(product);
    }
    return loss;
  }

  void keep() {
    kept_trees_ = length(forest_.roots);
    kept_scores_.resize(part_->test.size());
    std::ranges::transform(part_->test, kept_scores_.begin(), [&](int row) { return scores_[row]; });
  }

  void add_kept_to(BoostedTrees& trees, double share) {
    append_trees(trees.forest, forest_, kept_trees_, share);
    trees.bias += share * bias_;
    trees.held_out.push_back(std::move(kept_scores_));
  }

 private:
  void differentiate() {
    using simd::Floats;
    for (int row = 0; row < length(scores_); row += simd::kLanes) {
      const Floats signs = simd::load(&shop_->signs[row]);
      const Floats margins = signs * simd::load(&scores_[row]);
      const Floats odds = simd::exp2_of_negative(xsimd::min(xsimd::abs(margins), Floats(kSurest)) *
                                                 -std::numbers::log2e_v<float>);
      const Floats likelier = 1.0F / (1.0F + odds);
      const Floats slopes = -signs * xsimd::select(margins > Floats(0), odds * likelier, likelier);
      const Floats curvatures = odds * likelier * likelier;
      xsimd::zip_lo(slopes, curvatures).store_unaligned(&shop_->pulls[2 * row]);
      xsimd::zip_hi(slopes, curvatures).store_unaligned(&shop_->pulls[2 * row + simd::kLanes]);
    }
  }

  // Selection sampling, which keeps the columns in order.
  std::vector<const BinnedColumn*> draw_columns() {
    std::vector<const BinnedColumn*> drawn;
    for (int left = length(shop_->columns); const BinnedColumn& column : shop_->columns) {
      if (random_.below(left--) < shop_->plan->columns - length(drawn)) drawn.push_back(&column);
    }
    return drawn;
  }

  Workshop* shop_;
  const Partition* part_;
  Random random_;
  float bias_ = 0;
  std::vector<float> scores_;
  Forest forest_;
  int kept_trees_ = 0;
  std::vector<double> kept_scores_;
};

}  // namespace

BoostingPlan boosting_plan(int rows, int columns) {
  const double root = std::sqrt(rows);
  // Half of the columns, but enough of a few to interact, and no more of very many than a forest would try.
  const int tried = std::min({(columns + 1) / 2, static_cast<int>(8 * std::sqrt(columns)), 512});
  return {.shape = {.leaves = std::clamp(static_cast<int>(root / 5), 6, 48),
                    .least_rows = std::clamp(rows / 20.0, 1.0, 10.0),
                    .rate = 0.06 * std::max(1.0, std::sqrt(root / 250))},
          .number_bins = std::clamp(rows / 16, 32, kMostBins - 1),
          .columns = std::max(tried, 4)};
}

BoostedTrees boost_trees(const Features& features, const LabelledRows& rows, std::span<const Partition> parts,
                         const BoostingPlan& plan, const Random& random, const Progress& progress) {
  const int padded = simd::padded(length(rows.rows));
  Workshop shop{.plan = &plan,
                .columns = binned_columns(features, rows.rows, plan.number_bins),
                .signs = std::vector<float>(padded),
                .grower = Grower(plan.shape),
                .pulls = std::vector<float>(2 * padded)};
  std::ranges::transform(rows.labels, shop.signs.begin(),
                         [](int label) { return label == 1 ? 1.0F : -1.0F; });
  std::vector<Booster> boosters;
  double first_loss = 0;
  for (const Partition& part : parts) {
    first_loss += boosters.emplace_back(shop, part, random.stream(length(boosters))).held_out_loss();
  }

  BoostedTrees trees;
  double least_loss = std::numeric_limits<double>::infinity();
  for (int round = 1; round <= std::min(plan.most_rounds, trees.rounds + kPatience); ++round) {
    double loss = 0;
    for (Booster& booster : boosters) {
      booster.add_tree();
      loss += booster.held_out_loss();
    }
    // The end is not known, so this only nears 1.
    progress(1 - std::exp(-round / kUsualRounds));
    if (round > kLeastRounds && loss > least_loss - kLeastLossShare * first_loss) continue;
    least_loss = loss;
    trees.rounds = round;
    for (Booster& booster : boosters) booster.keep();
  }
  for (Booster& booster : boosters) booster.add_kept_to(trees, 1.0 / length(parts));
  return trees;
}

}  // namespace kernel_smote
