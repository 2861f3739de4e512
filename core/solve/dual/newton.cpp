#include "solve/dual/newton.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "dense/ordering.hpp"
#include "kernel/weighted_sum.hpp"
#include "solve/dual/cholesky.hpp"

namespace kernel_smote {
namespace {

// Times the root of the rows, this is a little over what rounding to floats can take from an eigenvalue.
constexpr double kRidge = 2e-7;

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
    sort_by(entering, [&](int i) { return -std::min(variables_->room(i, 1), variables_->room(i, -1)); });
    ridge_ = kRidge * std::sqrt(length(entering) + 32);
    bias_ = variables_->extremes().middle();
    const int most_steps = 20 * problem_->size();
    for (int steps = 0; steps < most_steps;) {
      for (const int i : entering) {
        if (!admit(i)) return {.steps = steps};
      }
      for (++steps; !step_to_optimum();) ++steps;
      if (!update_gradient()) return {.steps = steps};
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
    const double ridge = ridge_of(i);
    const Eigen::RowVector2d sides(1, variables_->gradient[i] - bias_);
    if (!factor_.append(scratch_.head(count), problem_->diagonal(i) + ridge, ridge / 8, sides)) return false;
    members_.push_back(i);
    is_member_[i] = 1;
    return true;
  }

  // K is often singular, and rounded. With a ridge, a flat direction gets a long step that ends at a bound.
  [[nodiscard]] double ridge_of(int i) const { return ridge_ * std::abs(problem_->diagonal(i)) + 1e-12; }

  // How much of `direction` the members can move, and which of them then meets its bound, or −1.
  [[nodiscard]] std::pair<double, int> first_bound(const Eigen::Ref<const Eigen::VectorXd>& direction) const {
    std::pair first(1.0, -1);
    for (int k = 0; k < length(members_); ++k) {
      const double room = variables_->room(members_[k], direction[k]);
      if (room < first.first * std::abs(direction[k])) first = {room / std::abs(direction[k]), k};
    }
    return first;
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

    const auto [share, blocked] = first_bound(direction);
    for (int k = 0; k < count && share > 0; ++k) {
      variables_->set(members_[k], variables_->values[members_[k]] + share * direction[k]);
    }
    if (blocked < 0) return true;
    residual *= 1 - share;
    factor_.remove(blocked);
    is_member_[members_[blocked]] = 0;
    members_.erase(members_.begin() + blocked);
    return false;
  }

  // Returns whether any multiplier had moved.
  bool update_gradient() {
    const std::vector<double>& values = variables_->values;
    const std::vector moved = indexes_where(length(values), [&](int i) { return settled_[i] != values[i]; });
    std::vector<double> weights(moved.size());
    for (int k = 0; const int i : moved) weights[k++] = std::exchange(settled_[i], values[i]) - values[i];
    add_weighted_rows([&](int k) { return problem_->row(moved[k]); }, weights, variables_->gradient);
    return !moved.empty();
  }

  void refresh_residual() {
    auto residual = factor_.solved_sides().col(1);
    for (int k = 0; k < factor_.size(); ++k) residual[k] = variables_->gradient[members_[k]] - bias_;
    factor_.solve_forward(residual);
  }

  // Several enter at once, since updating the gradient costs more than a step.
  [[nodiscard]] std::vector<int> worst_violators(double least) const {
    std::vector violators = variables_->violators(bias_, least);
    std::erase_if(violators, [&](int i) { return is_member_[i] != 0; });
    std::vector descents = pick(variables_->gradient, violators);
    for (double& descent : descents) descent = -std::abs(descent - bias_);
    const std::vector is_worst = among_lowest(descents, 4 + factor_.size() / 8);
    std::vector worst = indexes_where(length(violators), [&](int k) { return is_worst[k] != 0; });
    sort_by(worst, [&](int k) { return descents[k]; });
    return pick(violators, worst);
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
  double ridge_ = 0;
  double bias_ = 0;
};

}  // namespace

NewtonOutcome run_newton(Subproblem& problem, double tolerance) { return ActiveSet(problem).run(tolerance); }

}  // namespace kernel_smote
