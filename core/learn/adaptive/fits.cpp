#include "learn/adaptive/fits.hpp"

#include <utility>

#include "indexes.hpp"
#include "learn/adaptive/warp.hpp"

namespace kernel_smote {

Axis ridge_axis() { return {.name = "ridge", .symbol = "λ", .values = {}}; }

Learnt on_vectors(const Lesson& lesson, Encoding encoding, const Points& vectors, double ridge) {
  const int columns = length(lesson.job.dataset->features.levels);
  Learnt learnt;
  learnt.tuning = self_tuned(ridge_axis(), ridge, length(lesson.rows.rows));
  learnt.tuning.support_vectors = point_count(vectors);
  learnt.tuning.effects = {.kind = Effects::kWeight,
                           .columns = all_indexes(columns),
                           .levels = std::vector(columns, Encoding::kNumber),
                           .values = column_shares(encoding, vectors, columns)};
  learnt.stage.encoding = std::move(encoding);
  learnt.stage.vectors.assign(vectors.data(), vectors.data() + vectors.size());
  return learnt;
}

}  // namespace kernel_smote
