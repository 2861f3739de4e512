#pragma once

#include <span>
#include <utility>

#include "data/points.hpp"
#include "learn/learner.hpp"

// The two ways to fit `adaptive`.
namespace kernel_smote {

Axis ridge_axis();

// All of a fit but its machines and held-out scores.
Learnt on_vectors(const Lesson& lesson, Encoding encoding, const Points& vectors, double ridge);

struct FullRankChoices {
  double ridge;
  double smooth_ridge;
  double smooth_share;
};

// Two least-squares SVMs on the learnt kernel's points, a rough and a smooth one, blended. Each unit of rows
// is held out in closed form, to make the choices.
std::pair<Learnt, FullRankChoices> fit_at_full_rank(const Lesson& lesson, const Progress& progress);

// The same with the choices made, and so with nothing held out.
Stage refit_at_full_rank(const Lesson& lesson, const FullRankChoices& choices);

double full_rank_seconds(const Job& job, std::span<const double> class_rows);

// Landmarks and steps, fitted in rounds that each attend to the rows that the last found hard. Rows are held
// out by the partitions, of which there are a handful.
Learnt fit_at_low_rank(const Lesson& lesson, std::span<const Partition> partitions, const Progress& progress);
double low_rank_seconds(const Job& job, std::span<const double> class_rows);

}  // namespace kernel_smote
