#include "learn/svm/feature_space.hpp"

#include "sampling/mapped_rows.hpp"

namespace kernel_smote {
namespace {

// `auto` looks for the relevant dimension among this many.
constexpr int kMostAutoDimensions = 40;

}  // namespace

FeatureSpace::FeatureSpace(GramMatrix& gram, std::span<const double> signs, const Settings& settings)
    : gram_(&gram) {
  if (settings.dimension_rule == "full") return;
  const bool automatic = settings.dimension_rule == "auto";
  map_ = fit_empirical_map(gram, automatic ? kMostAutoDimensions : settings.dimensions);
  if (automatic) keep_relevant_dimensions(*map_, signs);
  images_ = image_points(map_->images);
}

NeighbourSearch FeatureSpace::neighbours() const {
  return map_ ? euclidean_neighbours(images_) : kernel_neighbours(*gram_);
}

}  // namespace kernel_smote
