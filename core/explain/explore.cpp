#include "explain/explore.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "error.hpp"
#include "kernel/empirical_map.hpp"
#include "model/predict.hpp"
#include "sampling/mapped_rows.hpp"
#include "study/binary_trainer.hpp"
#include "study/checks.hpp"
#include "study/grid.hpp"
#include "study/split_encoder.hpp"
#include "study/training.hpp"
#include "validate/fold_plan.hpp"
#include "validate/folds.hpp"

namespace kernel_smote {
namespace {

constexpr int kMostRows = 1000;
constexpr int kLeastMinorityRows = 50;
constexpr int kResolution = 48;
constexpr double kMargin = 0.06;

using Plane = Eigen::Matrix<double, Eigen::Dynamic, 2, Eigen::RowMajor>;

std::vector<double> pairs_of(const Plane& plane) { return {plane.data(), plane.data() + plane.size()}; }

// A sample at the table's own balance, unless that would leave too little of the minority to see.
LabelledRows shown_rows(const Dataset& dataset, int minority, Random random) {
  const int rows = length(dataset.labels);
  const int rare = tally(dataset.labels, 2)[minority];
  const int rare_quota =
      std::min(rare, std::max(kLeastMinorityRows, static_cast<int>(1.0 * kMostRows * rare / rows)));
  std::vector quotas(2, kMostRows - rare_quota);
  quotas[minority] = rare_quota;
  std::vector kept = all_indexes(rows);
  random.shuffle(kept);
  std::erase_if(kept, [&](int row) { return quotas[dataset.labels[row]]-- <= 0; });
  std::ranges::sort(kept);
  return subset(all_rows(dataset), kept);
}

Eigen::MatrixXd images_under(const Kernel& kernel, const Points& points, int dimensions) {
  MemoryAllowance none;
  PointPairs pairs(kernel_family(kernel.name), points, points, none);
  GramMatrix gram(pairs, kernel, INFINITY);
  return fit_empirical_map(gram, dimensions).images;
}

// An eigenvector's sign is arbitrary. Turning the minority to the positive side keeps the picture from
// flipping as a slider moves.
Plane leading_plane(const Eigen::MatrixXd& images, std::span<const double> signs) {
  Plane plane = Plane::Zero(images.rows(), 2);
  for (int axis = 0; axis < std::min<Eigen::Index>(2, images.cols()); ++axis) {
    double side = 0;
    for (int row = 0; row < length(signs); ++row) side += signs[row] > 0 ? images(row, axis) : 0;
    plane.col(axis) = images.col(axis) * std::copysign(1, side);
  }
  return plane;
}

View view_of(const Points& space, const Plane& plane, std::span<const double> signs,
             const Settings& settings) {
  const NeighbourSearch nearest = euclidean_neighbours(space);
  const Sample sample =
      smote(nearest, signs, smote_options(method_named("bs"), settings, signs), Random(settings.seed));
  View view{.points = pairs_of(plane),
            .kinds = {},
            .synthetic = pairs_of(mix(plane, sample.mixtures)),
            .parents = {}};
  for (const RowKind kind : row_kinds(nearest, signs, settings.danger_neighbours)) {
    view.kinds.push_back(static_cast<int>(kind));
  }
  for (const Mixture& mixture : sample.mixtures)
    view.parents.insert(view.parents.end(), {mixture.from, mixture.to});
  return view;
}

Plane own_units(const Features& features, const Encoding& encoding, std::span<const int> rows) {
  return Plane::NullaryExpr(length(rows), 2, [&](Eigen::Index i, Eigen::Index axis) {
    const double cell = features.column(static_cast<int>(axis))[rows[i]];
    return std::isnan(cell) ? encoding.fill[axis] : cell;
  });
}

void add_boundaries(Job job, const ExploreRequest& request, const LabelledRows& shown, const Plane& plane,
                    Exploration& exploration) {
  exploration.resolution = kResolution;
  Features lattice{.rows = kResolution * kResolution, .levels = {0, 0}, .values = {}};
  for (int axis = 0; axis < 2; ++axis) {
    const double spread = plane.col(axis).maxCoeff() - plane.col(axis).minCoeff();
    const double margin = spread > 0 ? kMargin * spread : 1;
    const double from = exploration.extent.emplace_back(plane.col(axis).minCoeff() - margin);
    const double to = exploration.extent.emplace_back(plane.col(axis).maxCoeff() + margin);
    for (int node = 0; node < lattice.rows; ++node) {
      const int step = axis == 0 ? node % kResolution : node / kResolution;
      lattice.values.push_back(std::lerp(from, to, step / (kResolution - 1.0)));
    }
  }
  for (const std::string& method : request.methods) {
    job.method = &method_named(method);
    const Trained trained =
        tune_and_fit(job, shown, Random(job.settings->seed), Keep::kModel, [](double /*share*/) {});
    const auto supports = [&](int i) {
      return std::ranges::binary_search(trained.support_rows, shown.rows[i]);
    };
    exploration.boundaries.push_back(
        {.method = method,
         .scores = predict(trained.model, lattice, all_indexes(lattice.rows)).scores,
         .support = indexes_where(length(shown.rows), supports)});
  }
}

}  // namespace

Exploration explore(const Study& study, const ExploreRequest& request) {
  const Dataset& dataset = study.dataset();
  if (dataset.classes != 2)
    throw Error("bad-settings", "The explorer needs two classes. Name the positive one.");
  Settings settings = study.settings();
  settings.c = {request.c};
  settings.gamma = {request.gamma};
  settings.neighbours = request.neighbours;
  check_settings(settings);
  SplitEncoder encoder;
  const Job job{.dataset = &dataset,
                .settings = &settings,
                .method = &method_named("bks"),
                .family = &kernel_family(request.kernel),
                .encoder = &encoder,
                .counts = nullptr};
  // One kernel throughout: the first of its other parameters' grids.
  const Kernel kernel = Grid(job).cells().front().kernel;
  settings.degree = {std::max(1.0, kernel.degree)};
  settings.coef0 = {kernel.coef0};

  const std::vector counts = tally(dataset.labels, 2);
  const int minority = counts[1] <= counts[0] ? 1 : 0;
  const LabelledRows shown = shown_rows(dataset, minority, Random(settings.seed));
  check_every_class_occurs(shown);
  std::vector sign_of_class(2, -1.0);
  sign_of_class[minority] = 1;
  const std::vector signs = pick(sign_of_class, shown.labels);
  const Encoding encoding = fit_encoding(dataset.features, shown.rows, job.family->scaling);
  const Points points = encoded_points(encoding, dataset.features, shown.rows);
  const Eigen::MatrixXd images = images_under(kernel, points, std::max(2, settings.dimensions));

  Exploration exploration;
  exploration.rows = shown.rows;
  exploration.two_features = dataset.features.levels == std::vector{0, 0};
  // The linear kernel's map of centred points gives their principal components.
  const Plane plane =
      exploration.two_features
          ? own_units(dataset.features, encoding, shown.rows)
          : leading_plane(images_under({.name = "linear"}, points.rowwise() - points.colwise().mean(), 2),
                          signs);
  exploration.input = view_of(points, plane, signs, settings);
  exploration.feature = view_of(image_points(images), leading_plane(images, signs), signs, settings);
  if (exploration.two_features) add_boundaries(job, request, shown, plane, exploration);
  return exploration;
}

}  // namespace kernel_smote
