#include "svm/newton.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "kernel/weighted_sum.hpp"
#include "svm/cholesky.hpp"
#include "tune.hpp"

namespace kernel_smote {
namespace {

// With H the members' block of K and g their gradient, the step d and the bias b solve H d + b 1 = g, Σd = 0.
// The factor's two right-hand sides are 1 and g.
class ActiveSet {
 public:
  explicit ActiveSet(Subproblem& problem)
      : problem_(&problem),
        variables_(&problem.variables()),
        capacity_(std::min(problem.size(), kMostNewtonRows)),
        factor_(capacity_),
        scratch_(capacity_),
        is_member_(problem.size()),
        settled_(variables_->values) {}

  NewtonOutcome run(double tolerance) {
    std::vector entering = indexes_where(problem_->size(), [&](int i) { return variables_->is_free(i); });
    // Removing a late row of the factor is cheap, so those nearest a bound go last.
    std::ranges::stable_sort(entering, std::greater(), [&](int i) {
      return std::min(variables_->room(i, 1), variables_->room(i, -1));
    });
    ridge_ = tune("RIDGE", 2e-7) * std::sqrt(length(entering) + 32);
    bias_ = variables_->extremes().middle();
    const int most_steps = 20 * problem_->size();
    for (int steps = 0; steps < most_steps;) {
      for (const int i : entering) {
        if (!admit(i)) return {.steps = steps};
      }
      for (++steps; !step_to_optimum();) ++steps;
      update_gradient();
      const Extremes extremes = variables_->extremes();
      if (extremes.gap() < tolerance) return {.steps = steps, .converged = true};
      if (members_.empty()) bias_ = extremes.middle();
      entering = worst_violators(tolerance / 2);
      refresh_residual();
    }
    return {.steps = most_steps};
  }

 private:
  bool admit(int i) {
    const int count = factor_.size();
    if (count == capacity_) return false;
    const float* row = problem_->row(i);
    for (int k = 0; k < count; ++k) scratch_[k] = row[members_[k]];
    // K is often singular, and rounded. With the ridge, a flat direction gets a long step that ends at a
    // bound.
    const double ridge = ridge_ * problem_->diagonal(i) + 1e-12;
    const Eigen::RowVector2d sides(1, variables_->gradient[i] - bias_);
    if (!factor_.append(scratch_.head(count), problem_->diagonal(i) + ridge, std::abs(ridge) / 8, sides))
      return false;
    members_.push_back(i);
    is_member_[i] = 1;
    return true;
  }

  // Returns false if a bound cut the step short. The multiplier that met it then leaves.
  bool step_to_optimum() {
    const int count = factor_.size();
    if (count == 0) return true;
    const auto ones = factor_.solved_sides().col(0);
    auto residual = factor_.solved_sides().col(1);
    const double shift = ones.dot(residual) / ones.squaredNorm();
    bias_ += shift;
    if (count == 1) return true;
    residual -= shift * ones;
    auto direction = scratch_.head(count);
    direction = residual;
    factor_.solve_backward(direction);

    double share = 1;
    int blocked = -1;
    for (int k = 0; k < count; ++k) {
      const double room = variables_->room(members_[k], direction[k]);
      if (room < share * std::abs(direction[k])) {
        share = room / std::abs(direction[k]);
        blocked = k;
      }
    }
    if (share > 0) {
      for (int k = 0; k < count; ++k) {
        variables_->set(members_[k], variables_->values[members_[k]] + share * direction[k]);
      }
    }
    if (blocked < 0) return true;
    residual *= 1 - share;
    factor_.remove(blocked);
    is_member_[members_[blocked]] = 0;
    members_.erase(members_.begin() + blocked);
    return false;
  }

  void update_gradient() {
    moved_.clear();
    weights_.clear();
    for (int i = 0; i < problem_->size(); ++i) {
      if (settled_[i] == variables_->values[i]) continue;
      moved_.push_back(i);
      weights_.push_back(settled_[i] - variables_->values[i]);
      settled_[i] = variables_->values[i];
    }
    add_weighted_rows([&](int k) { return problem_->row(moved_[k]); }, weights_, variables_->gradient);
  }

  void refresh_residual() {
    auto residual = factor_.solved_sides().col(1);
    for (int k = 0; k < factor_.size(); ++k) residual[k] = variables_->gradient[members_[k]] - bias_;
    factor_.solve_forward(residual);
  }

  // Several enter at once, since updating the gradient costs more than a step.
  [[nodiscard]] std::vector<int> worst_violators(double least) const {
    std::vector<std::pair<double, int>> violators;
    for (int i = 0; i < problem_->size(); ++i) {
      const double excess = variables_->gradient[i] - bias_;
      if (variables_->violation(i, excess) > least && is_member_[i] == 0)
        violators.emplace_back(-std::abs(excess), i);
    }
    const int count =
        std::min(length(violators), int(tune("ADD0", 4) + factor_.size() * tune("ADD1", 0.125)));
    std::ranges::partial_sort(violators, violators.begin() + count);
    std::vector<int> worst(count);
    for (int k = 0; k < count; ++k) worst[k] = violators[k].second;
    return worst;
  }

  Subproblem* problem_;
  Variables* variables_;
  int capacity_;
  Cholesky factor_;
  Eigen::VectorXd scratch_;
  std::vector<int> members_;
  std::vector<char> is_member_;
  // The multipliers that the gradient reflects.
  std::vector<double> settled_;
  std::vector<int> moved_;
  std::vector<double> weights_;
  double ridge_ = 0;
  double bias_ = 0;
};

}  // namespace

NewtonOutcome run_newton(Subproblem& problem, double tolerance) { return ActiveSet(problem).run(tolerance); }

}  // namespace kernel_smote
