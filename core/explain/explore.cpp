#include "explain/explore.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "data/checks.hpp"
#include "dense/ordering.hpp"
#include "error.hpp"
#include "learn/adaptive/learnt_kernel.hpp"
#include "learn/svm/balancing.hpp"
#include "learn/svm/feature_space.hpp"
#include "learn/svm/kernel_axes.hpp"
#include "learn/training.hpp"
#include "model/predict.hpp"
#include "search/grid.hpp"
#include "solve/low_rank/part_encoder.hpp"
#include "validate/rows.hpp"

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
  sort_numbers(kept);
  return subset(all_rows(dataset), kept);
}

Plane leading_plane(GramMatrix& gram) {
  const Eigen::MatrixXd images = fit_empirical_map(gram, 2).images;
  Plane plane = Plane::Zero(images.rows(), 2);
  plane.leftCols(images.cols()) = images;
  return plane;
}

View view_of(const NeighbourSearch& nearest, const Plane& plane, std::span<const double> signs,
             const Settings& settings) {
  const Sample sample =
      smote(nearest, signs, smote_options(kBorderlineSmote, settings, signs), Random(settings.seed));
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

// The linear kernel's map of centred points gives their principal components.
Plane principal_plane(const Points& points) {
  const Points centred = points.rowwise() - points.colwise().mean();
  MemoryAllowance none;
  PointPairs pairs(kernel_family("linear"), centred, centred, none);
  GramMatrix gram(pairs, {.name = "linear"}, INFINITY);
  return leading_plane(gram);
}

View feature_view(const Job& job, const Kernel& kernel, const Points& points, std::span<const double> signs) {
  MemoryAllowance none;
  PointPairs pairs(*job.family, points, points, none);
  GramMatrix gram(pairs, kernel, INFINITY);
  const FeatureSpace space(gram, signs, *job.settings);
  return view_of(space.neighbours(), leading_plane(gram), signs, *job.settings);
}

Plane own_units(const Features& features, const Encoding& encoding, std::span<const int> rows) {
  return Plane::NullaryExpr(length(rows), 2, [&](Eigen::Index i, Eigen::Index axis) {
    const double cell = features.column(static_cast<int>(axis))[rows[i]];
    return std::isnan(cell) ? encoding.fill[axis] : cell;
  });
}

void add_boundaries(const Dataset& dataset, const Settings& settings, const ExploreRequest& request,
                    const LabelledRows& shown, const Plane& plane, Exploration& exploration) {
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
  PartEncoder encoder;
  for (const std::string& name : request.methods) {
    const Method& method = method_named(name);
    Job job = job_for(dataset, settings, method, request.kernel);
    job.encoder = &encoder;
    const Trained trained =
        tune_and_fit(*method.learner, {.job = job, .rows = shown, .random = Random(settings.seed)},
                     [](double /*share*/) {});
    const auto supports = [&](int i) {
      return std::ranges::binary_search(trained.support_rows, shown.rows[i]);
    };
    exploration.boundaries.push_back(
        {.method = name,
         .scores = predict(trained.model, lattice, all_indexes(lattice.rows)).scores,
         .support = indexes_where(length(shown.rows), supports)});
  }
}

}  // namespace

Exploration explore(const Dataset& dataset, Settings settings, const ExploreRequest& request) {
  if (dataset.classes != 2)
    throw Error("bad-settings", "The explorer needs two classes. Name the positive one.");
  settings.c = {request.c};
  settings.gamma = {request.gamma};
  settings.neighbours = request.neighbours;
  check_settings(settings);
  const Job job = job_for(dataset, settings, method_named("bks"), request.kernel);
  // One kernel throughout: the first of its other parameters' grids.
  const Kernel kernel = kernel_at(job, Grid(kernel_axes(job)).cells().front());
  settings.degree = {std::max(1.0, kernel.degree)};
  settings.coef0 = {kernel.coef0};

  const std::vector counts = tally(dataset.labels, 2);
  const int minority = counts[1] <= counts[0] ? 1 : 0;
  const LabelledRows shown = shown_rows(dataset, minority, Random(settings.seed));
  check_every_class_occurs(shown);
  std::vector sign_of_class(2, -1.0);
  sign_of_class[minority] = 1;
  const std::vector signs = pick(sign_of_class, shown.labels);
  const Encoding encoding = encoding_for(job, shown, Random(settings.seed));
  const Points points = encoded_points(encoding, dataset.features, shown.rows);

  Exploration exploration;
  exploration.rows = shown.rows;
  exploration.two_features = dataset.features.levels == std::vector{0, 0};
  const Plane plane =
      exploration.two_features ? own_units(dataset.features, encoding, shown.rows) : principal_plane(points);
  exploration.input = view_of(euclidean_neighbours(points), plane, signs, settings);
  exploration.feature = feature_view(job, kernel, points, signs);
  if (exploration.two_features) add_boundaries(dataset, settings, request, shown, plane, exploration);
  return exploration;
}

}  // namespace kernel_smote
