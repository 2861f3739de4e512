#pragma once

#include <memory>
#include <optional>
#include <span>

#include "kernel/empirical_map.hpp"
#include "sampling/neighbours.hpp"
#include "sampling/oversampled_rows.hpp"
#include "sampling/smote.hpp"
#include "settings.hpp"

namespace kernel_smote {

// How many dimensions of a map to find, and the cut to those that the settings keep.
int dimensions_to_find(const Settings& settings);
void cut_dimensions(EmpiricalMap& map, std::span<const double> signs, const Settings& settings);

// As much of a kernel's feature space as the settings keep, to sample in.
class FeatureSpace {
 public:
  // `gram` must outlive this.
  FeatureSpace(GramMatrix& gram, std::span<const double> signs, const Settings& settings);

  // None for the whole space.
  [[nodiscard]] const std::optional<EmpiricalMap>& map() const { return map_; }

  // This must outlive the search.
  [[nodiscard]] NeighbourSearch neighbours() const;

  // K* with these synthetic rows.
  [[nodiscard]] std::unique_ptr<OversampledRows> with(const std::vector<Mixture>& mixtures) const;

 private:
  GramMatrix* gram_;
  std::optional<EmpiricalMap> map_;
  Points images_;
};

}  // namespace kernel_smote
