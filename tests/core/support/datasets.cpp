#include "support/datasets.hpp"

#include <numbers>

#include "indexes.hpp"
#include "learn/methods.hpp"
#include "random.hpp"
#include "stats/summary.hpp"
#include "support/reference.hpp"

namespace kernel_smote::testing {
namespace {

constexpr int kReferenceTrainingRows = 60;

double normal_draw(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

template <class Entries>
std::vector<std::string> names_of(const Entries& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.push_back(entry.name);
  return names;
}

}  // namespace

Features table_of(const Numbers& values, int columns) {
  Features features{.rows = length(values) / columns, .levels = Integers(columns), .values = {}};
  for (const Numbers& column : split_columns(values, columns)) append_to(features.values, column);
  return features;
}

Dataset clouds(const Integers& class_sizes, int columns, double separation, int seed) {
  Random random(seed);
  Dataset dataset;
  dataset.classes = length(class_sizes);
  for (int label = 0; label < dataset.classes; ++label) {
    append_to(dataset.labels, Integers(class_sizes[label], label));
  }
  random.shuffle(dataset.labels);
  Numbers values;
  for (const int label : dataset.labels) {
    for (int column = 0; column < columns; ++column) {
      values.push_back(normal_draw(random) + (column == label ? separation : 0));
    }
  }
  dataset.features = table_of(values, columns);
  return dataset;
}

Dataset reference_dataset(const std::string& classes) {
  const Values& raw = reference("machines", classes + ".raw");
  Dataset dataset;
  dataset.features = table_of(raw.all, raw.columns);
  dataset.labels = reference("machines", classes + ".labels").integers();
  dataset.classes = std::ranges::max(dataset.labels) + 1;
  dataset.folds.assign(kReferenceTrainingRows, 1);
  dataset.folds.resize(raw.rows, 0);
  return dataset;
}

Settings one_cell(double c, double gamma) {
  return {.c = {c}, .nu = {0.3}, .gamma = {gamma}, .degree = {2}, .coef0 = {1}, .scaling = "standard"};
}

Settings quick_search() {
  return {.folds = 3, .inner_folds = 3, .c = {1, 30}, .nu = {0.1, 0.4}, .gamma = {0.05, 0.5}, .degree = {2}};
}

Integers folds_of(const Dataset& dataset, const Settings& settings, int repeat) {
  const Partitions partitions = outer_partitions(dataset, settings, repeat);
  Integers folds(dataset.labels.size(), -1);
  for (int fold = 0; fold < partitions.count; ++fold) {
    for (const int row : partitions.at(fold).test) folds[row] = fold;
  }
  return folds;
}

std::vector<std::string> method_names() { return names_of(methods()); }
std::vector<std::string> kernel_names() { return names_of(kernel_families()); }

Numbers numbers_in(const Model& model) {
  Numbers numbers{model.threshold};
  for (const auto& [encoding, outcomes, vectors, machines] : model.stages) {
    append_to(numbers, encoding.levels, encoding.fill, encoding.offset, encoding.scale, encoding.centre,
              encoding.rate, encoding.knots, encoding.heights, outcomes, vectors);
    for (const Machine& machine : machines) {
      const Forest& forest = machine.forest;
      numbers.push_back(machine.bias);
      append_to(numbers, machine.weights, forest.columns, forest.thresholds, forest.missing_left,
                forest.levels, forest.leaves);
      for (const auto& [kernel, used, coefficients] : machine.terms) {
        append_to(numbers, Numbers{kernel.gamma, kernel.degree, kernel.coef0}, used, coefficients);
      }
    }
  }
  return numbers;
}

double cross_validated(const Study& study, Task task, double Metrics::* metric) {
  Numbers scores;
  for (task.fold = 0; task.fold < study.settings().folds; ++task.fold) {
    scores.push_back(study.evaluate(task).metrics.*metric);
  }
  return summarise(scores).mean;
}

}  // namespace kernel_smote::testing
