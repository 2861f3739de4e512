#include "learn/hierarchy.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <limits>
#include <utility>

#include "data/points.hpp"
#include "error.hpp"
#include "indexes.hpp"

namespace kernel_smote {
namespace {

// Each node's parent, as in Settings::hierarchy.
using Parents = std::vector<int>;

Parents cluster_classes(const Features& features, const LabelledRows& training, Scaling scaling) {
  struct Cluster {
    int node;
    double classes;
    Eigen::RowVectorXd mean;
  };
  const Points points =
      encoded_points(fit_encoding(features, training.rows, scaling), features, training.rows);
  const std::vector counts = tally(training.labels, training.classes);
  std::vector<Cluster> clusters;
  clusters.reserve(training.classes);
  for (int label = 0; label < training.classes; ++label) {
    clusters.push_back({.node = label, .classes = 1, .mean = Eigen::RowVectorXd::Zero(points.cols())});
  }
  for (int i = 0; const int label : training.labels) {
    clusters[label].mean += points.row(i++).cast<double>() / counts[label];
  }

  Parents parents(training.classes, -1);
  while (clusters.size() > 1) {
    std::pair closest(0, 1);
    double least = std::numeric_limits<double>::infinity();
    for (int a = 0; a < length(clusters); ++a) {
      for (int b = a + 1; b < length(clusters); ++b) {
        const double cost = (clusters[a].mean - clusters[b].mean).squaredNorm() /
                            (1 / clusters[a].classes + 1 / clusters[b].classes);
        if (cost >= least) continue;
        least = cost;
        closest = {a, b};
      }
    }
    Cluster& kept = clusters[closest.first];
    const Cluster& joined = clusters[closest.second];
    parents[kept.node] = parents[joined.node] = length(parents);
    kept.node = length(parents);
    parents.push_back(-1);
    kept.classes += joined.classes;
    kept.mean += (joined.mean - kept.mean) * (joined.classes / kept.classes);
    clusters.erase(clusters.begin() + closest.second);
  }
  return parents;
}

Parents choose_tree(const Settings& settings, const Features& features, const LabelledRows& training) {
  if (settings.multiclass == "tree" && training.classes > 2) {
    return settings.hierarchy.empty()
               ? cluster_classes(
                     features, training,
                     settings.scaling.empty() ? Scaling::kRobust : scaling_named(settings.scaling))
               : settings.hierarchy;
  }
  Parents flat(training.classes, training.classes);
  flat.push_back(-1);
  return flat;
}

// The classes at or under each node.
std::vector<std::vector<int>> classes_under(const Parents& parents, int classes) {
  const auto refuse = [] {
    throw Error("bad-settings", "The hierarchy must be one tree that holds every class.");
  };
  if (length(parents) <= classes) refuse();
  std::vector<std::vector<int>> under(parents.size());
  for (int label = 0; label < classes; ++label) {
    for (int node = label; node != -1; node = parents[node]) {
      const bool is_group = node >= classes && node < length(parents);
      if ((node != label && !is_group) || std::ranges::contains(under[node], label)) refuse();
      under[node].push_back(label);
    }
  }
  if (std::ranges::none_of(under, [&](const auto& held) { return length(held) == classes; })) refuse();
  return under;
}

}  // namespace

std::vector<StagePlan> plan_stages(const Settings& settings, const Features& features,
                                   const LabelledRows& training) {
  const std::vector under = classes_under(choose_tree(settings, features, training), training.classes);
  // Groups are known by their classes, so one with a single member needs no stage.
  std::vector<std::vector<int>> groups{all_indexes(training.classes)};
  std::vector<StagePlan> plans;
  while (plans.size() < groups.size()) {
    const std::vector group = groups[plans.size()];
    StagePlan& plan = plans.emplace_back();
    for (const int label : group) {
      std::vector branch{label};
      for (const std::vector<int>& held : under) {
        if (held.size() > branch.size() && held.size() < group.size() && std::ranges::contains(held, label)) {
          branch = held;
        }
      }
      if (branch.front() != label) continue;
      plan.outcomes.push_back(branch.size() == 1 ? label : -length(groups));
      if (branch.size() > 1) groups.push_back(branch);
      plan.branches.push_back(std::move(branch));
    }
  }
  return plans;
}

}  // namespace kernel_smote
