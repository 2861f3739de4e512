#include "model/reduce.hpp"

#include <algorithm>
#include <cstdint>

#include "indexes.hpp"
#include "model/fewer_vectors.hpp"
#include "model/imitation.hpp"
#include "model/stage_vectors.hpp"

namespace kernel_smote {
namespace {

// More points than this hardly change the coefficients.
constexpr int kLeastFitPoints = 4000;
constexpr int kFitPointsPerVector = 16;

std::vector<int> evenly_spread(int count, int most) {
  std::vector<int> chosen(std::min(count, most));
  for (int i = 0; i < length(chosen); ++i)
    chosen[i] = static_cast<int>(std::int64_t{i} * count / length(chosen));
  return chosen;
}

// A sample of rows would hold few of a rare class, but many of the vectors are of it.
Points fit_points(const Stage& stage, const Features& features, std::span<const int> rows, int vectors) {
  const int most = std::max(kLeastFitPoints, kFitPointsPerVector * vectors);
  if (length(rows) <= most) return encoded_points(stage.encoding, features, rows);
  const Points own = vectors_of(stage);
  Points points = pick_points(own, evenly_spread(point_count(own), most / 2));
  std::vector sample = evenly_spread(length(rows), most - point_count(points));
  for (int& row : sample) row = rows[row];
  append(points, encoded_points(stage.encoding, features, sample));
  return points;
}

Stage reduced_stage(const Stage& stage, const Features& features, std::span<const int> rows, int most) {
  const Points merged = fewer_vectors(stage, most);
  const int count = point_count(merged);
  const Imitation imitation(stage, fit_points(stage, features, rows, count));
  const Points fewer = imitation.improved(merged);
  Stage result = stage;
  result.vectors.assign(fewer.data(), fewer.data() + fewer.size());
  for (Machine& machine : result.machines) machine.terms.clear();
  for (int index = 0; const Kernel& kernel : imitation.kernels()) {
    const Eigen::MatrixXd solution = imitation.coefficients(index++, fewer);
    for (int m = 0; m < length(stage.machines); ++m) {
      if (std::ranges::count(stage.machines[m].terms, kernel, &Term::kernel) == 0) continue;
      const double* column = solution.col(m).data();
      result.machines[m].terms.push_back(
          {.kernel = kernel, .vectors = all_indexes(count), .coefficients = {column, column + count}});
      result.machines[m].bias += column[count];
    }
  }
  return result;
}

}  // namespace

int vector_count(const Model& model) {
  int count = 0;
  for (const Stage& stage : model.stages) count += vectors_in(stage);
  return count;
}

Model reduced(Model model, const Features& features, std::span<const int> rows, int most) {
  int unreduced = vector_count(model);
  int later_stages = length(model.stages);
  for (Stage& stage : model.stages) {
    const int own = vectors_in(stage);
    if (own == 0) continue;
    const auto share = static_cast<int>(std::int64_t{most} * own / unreduced);
    const int allowed = std::max(1, std::min(share, most - --later_stages));
    if (allowed < own) stage = reduced_stage(stage, features, rows, allowed);
    unreduced -= own;
    most -= vectors_in(stage);
  }
  return model;
}

}  // namespace kernel_smote
