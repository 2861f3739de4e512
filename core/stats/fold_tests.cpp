#include "stats/fold_tests.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "error.hpp"
#include "stats/distributions.hpp"
#include "stats/summary.hpp"

namespace kernel_smote {
namespace {

// The corrected resampled t-test of a mean against zero, for a given number of folds.
class CorrectedTest {
 public:
  struct Result {
    double mean;
    double margin;
    double t;
  };

  CorrectedTest(const std::vector<double>& folds, double test_train_ratio)
      : freedom_(static_cast<double>(folds.size()) - 1),
        error_per_sd_(std::sqrt(1 / (freedom_ + 1) + test_train_ratio)) {
    if (freedom_ < 1) throw Error("bad-settings", "A test over folds needs at least two folds.");
    critical_ = critical_t(freedom_);
  }

  [[nodiscard]] Result run(std::span<const double> differences) const {
    constexpr double kRounding = 1e-13;  // Scores are fractions, and equal ones can differ by this little.
    const auto [mean, sd] = summarise(differences);
    const double error = sd * error_per_sd_;
    return {mean, critical_ * error, std::abs(mean) > kRounding ? mean / error : 0};
  }

  [[nodiscard]] double tail(double t) const { return t_tail(t, freedom_); }

 private:
  double freedom_;
  double error_per_sd_;
  double critical_ = 0;
};

// Replaces each test's `p_adjusted`, which holds its own p on entry, by Holm's step-down value.
template <typename Test>
void adjust_by_holm(std::vector<Test>& tests) {
  std::vector<double*> ascending;
  ascending.reserve(tests.size());
  for (Test& test : tests) ascending.push_back(&test.p_adjusted);
  std::ranges::sort(ascending, {}, [](const double* p) { return *p; });

  auto remaining = static_cast<double>(tests.size());
  double adjusted = 0;
  for (double* p : ascending) {
    adjusted = std::clamp(*p * remaining, adjusted, 1.0);
    *p = adjusted;
    remaining -= 1;
  }
}

}  // namespace

std::vector<PairTest> compare_folds(std::span<const double> scores, int methods, double test_train_ratio) {
  const auto columns = split_columns(scores, methods);
  const CorrectedTest test(columns.front(), test_train_ratio);
  std::vector<double> differences(columns.front().size());
  std::vector<PairTest> pairs;
  for (int a = 0; a < methods; ++a) {
    for (int b = a + 1; b < methods; ++b) {
      std::ranges::transform(columns[a], columns[b], differences.begin(), std::minus{});
      const auto [mean, margin, t] = test.run(differences);
      const double p = 2 * test.tail(std::abs(t));
      pairs.push_back({a, b, mean, mean - margin, mean + margin, t, p, p});
    }
  }
  adjust_by_holm(pairs);
  return pairs;
}

std::vector<ChanceTest> test_against_chance(std::span<const double> aucs, int methods,
                                            double test_train_ratio) {
  constexpr double kChance = 0.5;
  auto columns = split_columns(aucs, methods);
  const CorrectedTest test(columns.front(), test_train_ratio);
  std::vector<ChanceTest> tests;
  for (std::vector<double>& column : columns) {
    for (double& auc : column) auc -= kChance;
    const auto [lead, margin, t] = test.run(column);
    tests.push_back(
        {std::max(kChance + lead - margin, 0.0), std::min(kChance + lead + margin, 1.0), test.tail(t)});
  }
  adjust_by_holm(tests);
  return tests;
}

}  // namespace kernel_smote
