#include "learn/svm/kernel_axes.hpp"

#include <cmath>

#include "search/grid.hpp"

namespace kernel_smote {
namespace {

// Distances between scaled rows grow with the number of features. Past a thousand, every γ of the usual grid
// would make each row unlike all others, so the kernel's own grid goes on down to 1 / features.
std::vector<double> own_gammas(const Job& job) {
  std::vector gammas = job.family->gamma;
  if (gammas.empty() || job.family->measure_uses_gamma || job.family->learnt) return gammas;
  const double features = job.dataset->features.width();
  for (double inverse = std::round(1 / gammas.front()); inverse < features;)
    gammas.push_back(1 / (inverse *= 10));
  return gammas;
}

}  // namespace

std::vector<Axis> kernel_axes(const Job& job) {
  std::vector<Axis> axes;
  const auto add = [&](Axis axis, const std::vector<double>& asked) {
    if (axis.values.empty()) return;
    axis.values = axis_values(asked.empty() ? axis.values : asked);
    axes.push_back(std::move(axis));
  };
  add({.name = "gamma", .symbol = "γ", .values = own_gammas(job), .open_ended = true}, job.settings->gamma);
  add({.name = "degree", .symbol = "Degree", .values = job.family->degree}, job.settings->degree);
  add({.name = "coef0", .symbol = "r", .values = job.family->coef0}, job.settings->coef0);
  return axes;
}

Kernel kernel_at(const Job& job, const Cell& cell) {
  return {.name = job.family->learnt ? "laplacian" : job.family->name,
          .gamma = cell["gamma"],
          .degree = cell["degree"],
          .coef0 = cell["coef0"]};
}

}  // namespace kernel_smote
