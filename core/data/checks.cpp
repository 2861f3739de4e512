#include "data/checks.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string>
#include <string_view>

#include "error.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

void require(bool holds, const std::string& message) {
  if (!holds) throw Error("bad-settings", message);
}

template <class Numbers>
bool all_within(const Numbers& numbers, double above, double most) {
  return std::ranges::all_of(numbers, [&](double number) { return number > above && number <= most; });
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::contains(names, name);
}

}  // namespace

void check_features(const Features& features) {
  require(!features.levels.empty() && features.rows >= 0 &&
              features.values.size() == features.levels.size() * features.rows,
          "The features need at least one column, and a value for each row of each.");
}

void check_dataset(const Dataset& dataset) {
  const Features& features = dataset.features;
  check_features(features);
  for (int column = 0; column < length(features.levels); ++column) {
    const int levels = features.levels[column];
    const auto is_bad = [&](double cell) { return std::isinf(cell) || (levels != 0 && cell >= levels); };
    require(levels >= 0 && std::ranges::none_of(features.column(column), is_bad),
            "A feature is infinite, or is not one of its column's levels.");
  }
  require(dataset.classes >= 2 && length(dataset.labels) == features.rows &&
              all_within(dataset.labels, -1, dataset.classes - 1),
          "Each row needs a label from two or more classes.");
  for (const auto* optional : {&dataset.groups, &dataset.folds}) {
    require(optional->empty() || length(*optional) == features.rows,
            "Groups and folds need an entry for each row.");
  }
  require(dataset.times.empty() ||
              (length(dataset.times) == features.rows && all_within(dataset.times, -INFINITY, 1e300)),
          "In time order, each row needs a finite time.");
}

void check_settings(const Settings& settings) {
  constexpr double kHuge = 1e30;
  require(settings.folds >= 2 && settings.inner_folds >= 2, "Cross-validation needs at least two folds.");
  require(!settings.c.empty() && all_within(settings.c, 0, INFINITY), "Every C must be above 0.");
  require(!settings.nu.empty() && all_within(settings.nu, 0, 1), "Every nu must be above 0 and at most 1.");
  require(all_within(settings.gamma, 0, kHuge) && all_within(settings.degree, 0, 100) &&
              all_within(settings.coef0, -kHuge, kHuge),
          "Every gamma and degree must be above 0, and every kernel parameter finite.");
  require(settings.dimensions >= 1 || settings.dimension_rule != "fixed",
          "The map needs at least one dimension.");
  require(std::ranges::all_of(settings.degree, [](double degree) { return degree == std::round(degree); }),
          "Every degree must be a whole number.");
  require(is_one_of(settings.dimension_rule, {"fixed", "full", "auto"}),
          "The dimension rule is fixed, full or auto.");
  require(is_one_of(settings.multiclass, {"ovo", "ova", "tree", "joint"}),
          "The multi-class scheme is ovo, ova, tree or joint.");
  require(is_one_of(settings.search, {"auto", "full", "race"}), "The search is auto, full or race.");
  require(settings.neighbours >= 1 && settings.danger_neighbours >= 1,
          "Sampling needs at least one neighbour.");
  const auto [cost_ratio, flag_share] = settings.aim;
  require(cost_ratio >= 0 && cost_ratio < kHuge && flag_share >= 0 && flag_share < 1 &&
              cost_ratio * flag_share == 0,
          "Give a cost ratio above 0, or a share to flag between 0 and 1, and not both.");
  require(settings.balance > 0 && settings.balance <= 1, "The balance must be above 0 and at most 1.");
}

void check_every_class_occurs(const LabelledRows& part) {
  require(std::ranges::min(tally(part.labels, part.classes)) > 0,
          "A split lacks one of the classes. Use fewer folds, or allow more training rows.");
}

}  // namespace kernel_smote
