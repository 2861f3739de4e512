#include <algorithm>
#include <cmath>
#include <string>

#include "dense/ordering.hpp"
#include "error.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"

namespace kernel_smote {
namespace {

constexpr double kHighestDegree = 100;

void require(bool holds, const std::string& part) {
  if (!holds) throw Error("bad-model", "The model is damaged: its " + part + " do not fit together.");
}

template <class Numbers>
bool all_finite(const Numbers& numbers) {
  return std::ranges::all_of(numbers, [](auto number) { return std::isfinite(number); });
}

bool all_below(const std::vector<int>& indexes, int count) {
  return std::ranges::all_of(indexes, [&](int index) { return index >= 0 && index < count; });
}

bool is_known(const Kernel& kernel) {
  return std::ranges::count(kernel_families(), kernel.name, &KernelFamily::name) == 1;
}

// A stage's kernels are all functions of one measure.
void check_term(const Term& term, const Kernel& first, int vectors) {
  const Kernel& kernel = term.kernel;
  require(is_known(kernel) && is_known(first) &&
              kernel_family(kernel.name).measure == kernel_family(first.name).measure && kernel.gamma >= 0 &&
              kernel.degree <= kHighestDegree &&
              all_finite(std::vector{kernel.gamma, kernel.degree, kernel.coef0}),
          "kernel settings");
  require(term.vectors.size() == term.coefficients.size() && all_below(term.vectors, vectors) &&
              all_finite(term.coefficients),
          "coefficients");
}

void check_stage(const Stage& stage, int columns) {
  const int width = length(stage.encoding.columns);
  require(width == 0 || is_sound(stage.encoding, columns), "scaling figures");
  const int outcomes = length(stage.outcomes);
  require(
      (width == 0 ? stage.vectors.empty() : length(stage.vectors) % width == 0) && all_finite(stage.vectors),
      "support vectors");
  require(outcomes >= 2 && !stage.machines.empty(), "machines");
  for (const Machine& machine : stage.machines) {
    require(machine.positive >= 0 && machine.positive < outcomes && machine.negative >= Machine::kRest &&
                machine.negative < outcomes && std::isfinite(machine.bias) &&
                machine.terms.empty() == stage.machines.front().terms.empty() &&
                (width > 0 || machine.terms.empty()),
            "machines");
    require((machine.weights.empty() || length(machine.weights) == width) && all_finite(machine.weights),
            "weights");
    require(is_sound(machine.forest, columns), "trees");
    for (const Term& term : machine.terms) {
      check_term(term, stage.machines.front().terms.front().kernel, length(stage.vectors) / width);
    }
  }
}

}  // namespace

void check_model(const Model& model, int columns) {
  std::vector<int> reached;
  for (int s = 0; s < length(model.stages); ++s) {
    check_stage(model.stages[s], columns);
    for (const int outcome : model.stages[s].outcomes) {
      require(outcome >= 0 || outcome < -s, "stages");
      reached.push_back(outcome);
    }
  }
  // Every class and every later stage is reached exactly once, and a lone stage lists the classes in order.
  if (model.stages.size() > 1) sort_numbers(reached);
  require(!reached.empty() && reached.back() + 1LL == model.classes && std::isfinite(model.threshold),
          "classes");
  for (int i = 0; i < length(reached); ++i) require(reached[i] == i + 1 - length(model.stages), "stages");
}

}  // namespace kernel_smote
