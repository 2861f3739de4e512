#pragma once

#include <span>

#include "data/points.hpp"
#include "learn/learner.hpp"

// The two ways to fit `adaptive`. Each always gives held-out scores.
namespace kernel_smote {

Axis ridge_axis();

// All of a fit but its machines and held-out scores.
Learnt on_vectors(const Lesson& lesson, Encoding encoding, const Points& vectors, double ridge);

// Two least-squares SVMs on the learnt kernel's points, a rough and a smooth one, blended. Each unit of rows
// is held out in closed form.
Learnt fit_at_full_rank(const Lesson& lesson, const Progress& progress);
double full_rank_seconds(const Job& job, std::span<const double> class_rows);

// Landmarks and steps, fitted in rounds that each attend to the rows that the last found hard. Rows are held
// out by the partitions, of which there are a handful.
Learnt fit_at_low_rank(const Lesson& lesson, std::span<const Partition> partitions, const Progress& progress);
double low_rank_seconds(const Job& job, std::span<const double> class_rows);

}  // namespace kernel_smote
