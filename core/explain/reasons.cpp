#include "explain/reasons.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <limits>

#include "data/encoding.hpp"
#include "dense/ordering.hpp"
#include "error.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"

namespace kernel_smote {
namespace {

// Altered rows are scored in tables of about this many cells.
constexpr int kAlteredCells = 1 << 20;

struct Place {
  int row;
  int column;
};

bool same_cell(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

double score_of(const Prediction& prediction, int row, int label) {
  const std::size_t width = prediction.scores.size() / prediction.predicted.size();
  return prediction.scores[row * width + (width == 1 ? 0 : label)];
}

// Two rows a place: its own row with the typical cell there, then the typical row with its cell.
Features altered_rows(const Features& features, std::span<const double> typical,
                      std::span<const Place> places) {
  Features altered{.rows = 2 * length(places), .levels = features.levels, .values = {}};
  altered.values.resize(typical.size() * altered.rows);
  auto next = altered.values.begin();
  for (int column = 0; column < length(typical); ++column) {
    const std::span cells = features.column(column);
    for (const Place& place : places) {
      *next++ = column == place.column ? typical[column] : cells[place.row];
      *next++ = column == place.column ? cells[place.row] : typical[column];
    }
  }
  return altered;
}

// A row of effects for each row of the table.
Eigen::MatrixXd effects_of(const Model& model, const Features& features, std::span<const double> typical) {
  const Prediction own = predict(model, features, all_indexes(features.rows));
  const Features typical_table{
      .rows = 1, .levels = features.levels, .values = {typical.begin(), typical.end()}};
  const Prediction usual = predict(model, typical_table, all_indexes(1));
  std::vector<Place> places;
  for (int row = 0; row < features.rows; ++row) {
    for (int column = 0; column < length(typical); ++column) {
      if (!same_cell(features.column(column)[row], typical[column]))
        places.push_back({.row = row, .column = column});
    }
  }
  Eigen::MatrixXd effects = Eigen::MatrixXd::Zero(features.rows, length(typical));
  const int at_once = std::max(16, kAlteredCells / (2 * length(typical)));
  for (int first = 0; first < length(places); first += at_once) {
    const auto some = std::span(places).subspan(first, std::min(at_once, length(places) - first));
    const Prediction altered =
        predict(model, altered_rows(features, typical, some), all_indexes(2 * length(some)));
    for (int i = 0; i < length(some); ++i) {
      const auto [row, column] = some[i];
      const int label = own.predicted[row];
      const double in_its_row = score_of(own, row, label) - score_of(altered, 2 * i, label);
      const double in_typical_row = score_of(altered, 2 * i + 1, label) - score_of(usual, 0, label);
      effects(row, column) = (in_its_row + in_typical_row) / 2;
    }
  }
  return effects;
}

}  // namespace

std::vector<double> typical_row(const Features& features) {
  const std::vector rows = all_indexes(features.rows);
  std::vector<double> typical(features.levels.size(), std::numeric_limits<double>::quiet_NaN());
  std::vector<double> known;
  for (int column = 0; column < length(typical); ++column) {
    const std::span cells = features.column(column);
    if (features.levels[column] > 0) {
      for (const int level : common_levels(cells, features.levels[column], rows, 1)) typical[column] = level;
      continue;
    }
    known.assign(cells.begin(), cells.end());
    std::erase_if(known, [](double cell) { return std::isnan(cell); });
    if (known.empty()) continue;
    // A value that occurs, so that a column of yes and no gets one of them.
    typical[column] = number_at_rank(known, (length(known) - 1) / 2);
  }
  return typical;
}

Reasons reasons_for(const Model& model, const Features& features, std::span<const double> typical, int most) {
  if (typical.size() != features.levels.size() || most < 1 || most > length(typical)) {
    throw Error("bad-settings", "Reasons need a typical cell for each column, and from one column to all.");
  }
  Reasons reasons;
  if (features.rows == 0) return reasons;
  const Eigen::MatrixXd effects = effects_of(model, features, typical);
  for (int row = 0; row < features.rows; ++row) {
    std::vector order = all_indexes(length(typical));
    sort_by(order, [&](int column) { return -std::abs(effects(row, column)); });
    for (const int column : std::span(order).first(most)) {
      reasons.columns.push_back(effects(row, column) == 0 ? -1 : column);
      reasons.effects.push_back(effects(row, column));
    }
  }
  return reasons;
}

}  // namespace kernel_smote
