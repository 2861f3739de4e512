#include "learn/svm/feature_space.hpp"

#include "sampling/mapped_rows.hpp"
#include "sampling/mixed_rows.hpp"

namespace kernel_smote {
namespace {

// `auto` looks for the relevant dimension among this many.
constexpr int kMostAutoDimensions = 40;

}  // namespace

int dimensions_to_find(const Settings& settings) {
  return settings.dimension_rule == "auto" ? kMostAutoDimensions : settings.dimensions;
}

void cut_dimensions(EmpiricalMap& map, std::span<const double> signs, const Settings& settings) {
  if (settings.dimension_rule == "auto") keep_relevant_dimensions(map, signs);
}

FeatureSpace::FeatureSpace(GramMatrix& gram, std::span<const double> signs, const Settings& settings)
    : gram_(&gram) {
  if (settings.dimension_rule == "full") return;
  map_ = fit_empirical_map(gram, dimensions_to_find(settings));
  cut_dimensions(*map_, signs, settings);
  images_ = image_points(map_->images);
}

NeighbourSearch FeatureSpace::neighbours() const {
  return map_ ? euclidean_neighbours(images_) : kernel_neighbours(*gram_);
}

std::unique_ptr<OversampledRows> FeatureSpace::with(const std::vector<Mixture>& mixtures) const {
  if (map_) return std::make_unique<MappedRows>(*gram_, *map_, mixtures);
  return std::make_unique<MixedRows>(*gram_, mixtures);
}

}  // namespace kernel_smote
