#include "study/grid.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace kernel_smote {
namespace {

// Ascending and without repeats. A parameter that the kernel lacks has the one value 0.
std::set<double> values_of(const std::vector<double>& own, const std::vector<double>& asked) {
  if (own.empty()) return {0};
  const std::vector<double>& values = asked.empty() ? own : asked;
  return {values.begin(), values.end()};
}

// Distances between scaled rows grow with the number of features. Past a thousand, every γ of the usual grid
// would make each row unlike all others, so the kernel's own grid goes on down to 1 / features.
std::set<double> gammas_of(const Job& job) {
  std::set gammas = values_of(job.family->gamma, job.settings->gamma);
  if (job.family->gamma.empty() || job.family->measure_uses_gamma || !job.settings->gamma.empty())
    return gammas;
  double features = 0;
  for (const int levels : job.dataset->features.levels) features += std::clamp(levels, 1, kMostLevels);
  for (double inverse = std::round(1 / *gammas.begin()); inverse < features;)
    gammas.insert(1 / (inverse *= 10));
  return gammas;
}

}  // namespace

Grid::Grid(const Job& job) {
  const Settings& settings = *job.settings;
  const KernelFamily& family = *job.family;
  std::vector<Kernel> kernels;
  for (const double gamma : gammas_of(job)) {
    for (const double degree : values_of(family.degree, settings.degree)) {
      for (const double coef0 : values_of(family.coef0, settings.coef0)) {
        kernels.push_back({.name = family.name, .gamma = gamma, .degree = degree, .coef0 = coef0});
      }
    }
  }
  const std::vector members = members_of(*job.method);
  members_ = length(members);
  paths_ = members_ * length(kernels);
  const std::vector<double>& costs = job.method->sampler == Sampler::kMinorityOnly ? settings.nu : settings.c;
  for (const double cost : std::set(costs.begin(), costs.end())) {
    for (const Kernel& kernel : kernels) {
      for (const Method* member : members)
        cells_.push_back({.method = member->name, .c = cost, .kernel = kernel});
    }
  }
}

bool Grid::on_edge(int cell) const {
  // Nothing lies beyond the hard margin, so it is no edge.
  const auto at_end = [](double value, double first, double last) {
    return first < last && std::isfinite(value) && (value == first || value == last);
  };
  return at_end(cells_[cell].c, cells_.front().c, cells_.back().c) ||
         at_end(cells_[cell].kernel.gamma, cells_.front().kernel.gamma, cells_.back().kernel.gamma);
}

}  // namespace kernel_smote
