#pragma once

#include <algorithm>
#include <vector>

#include "indexes.hpp"
#include "stats/samples.hpp"
#include "stats/tested.hpp"

// Cross-validation of learners that are cheap enough to repeat a thousand times.

namespace kernel_smote::testing {

struct World {
  int rows;
  int rare;
  double shift;  // Of the rare class, along each feature.
  int repeats = 1;
  int group_size = 1;  // Rows of a group share their class, and most of their noise.
  int features = 12;
};

struct Drawn {
  Truth truth;
  std::vector<Numbers> points;
};

inline Drawn draw(const World& world, Random& random) {
  Drawn drawn;
  Numbers centre(world.features);
  for (int row = 0; row < world.rows; ++row) {
    const int label = row < world.rare ? 1 : 0;
    if (row % world.group_size == 0) {
      for (double& value : centre) value = standard_normal(random) + world.shift * label;
    }
    drawn.truth.labels.push_back(label);
    drawn.points.push_back(centre);
    if (world.group_size == 1) continue;
    drawn.truth.groups.push_back(row / world.group_size);
    for (double& value : drawn.points.back()) value += 0.3 * standard_normal(random);
  }
  return drawn;
}

// The nearer class mean, on `width` features from `first` on. Learners of one width are equally good.
struct NearestMean {
  int first;
  Numbers weights;
  double bias = 0;

  NearestMean(const Drawn& drawn, const Integers& rows, int first_feature, int width)
      : first(first_feature), weights(width) {
    const Integers counts = tally(pick(drawn.truth.labels, rows), 2);
    for (int j = 0; j < width; ++j) {
      Numbers means(2);
      for (const int row : rows) {
        const int label = drawn.truth.labels[row];
        means[label] += feature(drawn.points[row], j) / counts[label];
      }
      weights[j] = means[1] - means[0];
      bias -= weights[j] * (means[0] + means[1]) / 2;
    }
  }

  [[nodiscard]] double feature(const Numbers& point, int j) const {
    return point[(first + j) % length(point)];
  }

  [[nodiscard]] TestedFold test(const Drawn& drawn, const Integers& rows, int repeat) const {
    TestedFold fold{{}, repeat, rows, {}};
    for (const int row : rows) {
      double score = bias;
      for (int j = 0; j < length(weights); ++j) score += weights[j] * feature(drawn.points[row], j);
      fold.scores.push_back(score);
      fold.predicted.push_back(score > 0 ? 1 : 0);
    }
    return fold;
  }
};

struct Validated {
  std::vector<TestedFolds> methods;
  std::vector<NearestMean> models;  // The first method's.
};

// Stratified, on five folds if there are enough rare groups. Method m sees `widths[m]` features.
inline Validated cross_validate(const World& world, const Drawn& drawn, const Integers& widths,
                                Random& random) {
  Validated result{std::vector<TestedFolds>(widths.size()), {}};
  const int rare_units = world.rare / world.group_size;
  const int folds = std::min(rare_units, 5);
  for (int repeat = 0; repeat < world.repeats; ++repeat) {
    Integers units = all_indexes(world.rows / world.group_size);
    random.shuffle(units);
    std::ranges::stable_partition(units, [&](int unit) { return unit < rare_units; });
    Integers fold_of(units.size());
    for (int place = 0; place < length(units); ++place) fold_of[units[place]] = place % folds;
    for (int fold = 0; fold < folds; ++fold) {
      const auto tested = [&](int row) { return fold_of[row / world.group_size] == fold; };
      const Integers training = indexes_where(world.rows, [&](int row) { return !tested(row); });
      for (int m = 0; m < length(widths); ++m) {
        const NearestMean model(drawn, training, m * world.features / length(widths), widths[m]);
        result.methods[m].push_back(model.test(drawn, indexes_where(world.rows, tested), repeat));
        if (m == 0) result.models.push_back(model);
      }
    }
  }
  return result;
}

}  // namespace kernel_smote::testing
