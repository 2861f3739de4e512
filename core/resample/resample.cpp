#include "resample/resample.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "error.hpp"
#include "learn/methods.hpp"
#include "learn/svm/all_classes.hpp"
#include "learn/svm/feature_space.hpp"
#include "learn/svm/low_rank.hpp"
#include "sampling/mapped_rows.hpp"
#include "solve/low_rank/leading_space.hpp"

namespace kernel_smote {
namespace {

int nearer_row(const Mixture& mixture) { return mixture.step <= 0.5 ? mixture.from : mixture.to; }

bool has_values_between(std::span<const double> column) {
  std::set<double> seen;
  return std::ranges::any_of(
      column, [&](double cell) { return !std::isnan(cell) && seen.insert(cell).second && seen.size() > 2; });
}

Features mixed_cells(const Features& features, std::span<const Mixture> mixtures) {
  Features mixed{.rows = length(mixtures), .levels = features.levels, .values = {}};
  for (int index = 0; index < length(features.levels); ++index) {
    const std::span column = features.column(index);
    const bool blends = features.levels[index] == 0 && has_values_between(column);
    for (const Mixture& mixture : mixtures) {
      const double between = std::lerp(column[mixture.from], column[mixture.to], mixture.step);
      mixed.values.push_back(blends && !std::isnan(between) ? between : column[nearer_row(mixture)]);
    }
  }
  return mixed;
}

Eigen::MatrixXd images_of(const Job& job, const Kernel& kernel, const Points& points, Random random) {
  const Settings& settings = *job.settings;
  const std::vector signs = signs_for(job.dataset->labels, rarest_class(job.dataset->labels));
  const KernelFamily& family = kernel_family(kernel.name);
  const double cache_bytes = settings.memory_bytes / 2;
  MemoryAllowance none;
  if (!needs_low_rank(job, length(signs))) {
    PointPairs pairs(family, points, points, none);
    GramMatrix gram(pairs, kernel, cache_bytes);
    return FeatureSpace(gram, signs, settings).map()->images;
  }
  const Landmarks landmarks(kernel, pick_points(points, choose_landmarks(job, signs, random.stream(0))));
  PointPairs pairs(family, points, landmarks.points(), none);
  LandmarkRows features(landmarks, pairs, cache_bytes);
  EmpiricalMap map = leading_space(features, dimensions_to_find(settings), random.stream(1)).map;
  cut_dimensions(map, signs, settings);
  return map.images;
}

Features images_and_mixtures(const Eigen::MatrixXd& images, std::span<const Mixture> mixtures) {
  Eigen::MatrixXd all(images.rows() + length(mixtures), images.cols());
  all << images, mix(images, mixtures);
  return {.rows = static_cast<int>(all.rows()),
          .levels = std::vector<int>(all.cols()),
          .values = {all.data(), all.data() + all.size()}};
}

Balancing sampling_of(const Method& method, const Settings& settings) {
  if (!method.samples())
    throw Error("bad-settings",
                "The method " + method.name + " neither adds nor drops rows. Choose a sampler, such as bs.");
  if (method.balancing->in_feature_space && settings.dimension_rule == "full") {
    throw Error(
        "bad-settings",
        "The whole feature space has no coordinates to write. Set dimensions to a number or to auto.");
  }
  return *method.balancing;
}

}  // namespace

Resampled resample(const Study& study, const Task& task, const Progress& progress) {
  const Dataset& dataset = study.dataset();
  const Method& method = method_named(task.method);
  const Balancing balancing = sampling_of(method, study.settings());
  Resampled result;
  Job job = job_for(dataset, study.settings(), method, task.kernel);
  job.counts = &result.counts;
  const Random random(study.settings().seed);
  const std::vector rows = all_indexes(dataset.features.rows);

  // The images depend on the kernel's parameters, which only the search can choose.
  Encoding encoding;
  if (balancing.in_feature_space) {
    const Stage stage = study.train(task, progress).model.stages.front();
    encoding = stage.encoding;
    result.kernel = stage.machines.front().terms.front().kernel;
  } else {
    encoding = fit_encoding(dataset.features, rows, job.scaling);
  }
  const Heartbeat heartbeat([&] { progress(balancing.in_feature_space ? 1 : 0); });
  const Points points = encoded_points(encoding, dataset.features, rows);
  auto [kept, mixtures] = resample_classes(job, balancing, points, dataset.labels, random.stream(0));
  if (balancing.in_feature_space) {
    const Eigen::MatrixXd images = images_of(job, result.kernel, points, random.stream(1));
    mixtures = oversample_classes(job, balancing, euclidean_neighbours(image_points(images)), dataset.labels,
                                  random.stream(0));
    result.cells = images_and_mixtures(images, mixtures);
  } else {
    result.cells = mixed_cells(dataset.features, mixtures);
  }
  result.real_rows = length(kept);
  result.rows = std::move(kept);
  for (const Mixture& mixture : mixtures) result.rows.push_back(nearer_row(mixture));
  return result;
}

}  // namespace kernel_smote
