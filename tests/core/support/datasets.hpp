#pragma once

#include <string>
#include <vector>

#include "data/dataset.hpp"
#include "study/study.hpp"
#include "support/checks.hpp"

namespace kernel_smote::testing {

// Numeric features, from a row-major table.
Features table_of(const Numbers& values, int columns);

// Normal clouds of unit spread in random order, with class c moved `separation` along column c.
Dataset clouds(const Integers& class_sizes, int columns, double separation, int seed);

// The reference sample of "two" or "four" classes. Fold 0 holds its test rows.
Dataset reference_dataset(const std::string& classes);

// A grid of one cell, so that nothing is searched, with the scaling of the reference values.
Settings one_cell(double c, double gamma);

// A small grid that suits every kernel, on three folds.
Settings quick_search();

// The outer fold that tests each row.
Integers folds_of(const Dataset& dataset, const Settings& settings, int repeat);

std::vector<std::string> method_names();
std::vector<std::string> kernel_names();

// Every number in a model, to compare models by.
Numbers numbers_in(const Model& model);

// The mean of a metric over the outer folds.
double cross_validated(const Study& study, Task task, double Metrics::* metric);

}  // namespace kernel_smote::testing
