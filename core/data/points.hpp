#pragma once

#include <Eigen/Core>
#include <span>

#include "data/dataset.hpp"
#include "data/encoding.hpp"

namespace kernel_smote {

// Encoded rows, one point a row.
using Points = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Points encoded_points(const Encoding& encoding, const Features& features, std::span<const int> rows);

inline int point_count(const Points& points) { return static_cast<int>(points.rows()); }

inline Points pick_points(const Points& points, std::span<const int> rows) {
  Points picked(rows.size(), points.cols());
  for (int i = 0; const int row : rows) picked.row(i++) = points.row(row);
  return picked;
}

inline void append(Points& points, const Eigen::Ref<const Points>& more) {
  points.conservativeResize(points.rows() + more.rows(), Eigen::NoChange);
  points.bottomRows(more.rows()) = more;
}

}  // namespace kernel_smote
