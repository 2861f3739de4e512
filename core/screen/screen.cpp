#include "screen/screen.hpp"

#include "indexes.hpp"
#include "screen/codes.hpp"
#include "screen/copies.hpp"
#include "screen/near_copies.hpp"

namespace kernel_smote {

Screening screen(const Dataset& dataset, std::span<const double> orders) {
  Screening screening;
  screening.giveaways = find_giveaways(dataset);
  screening.wild_values = find_wild_values(dataset.features);

  const int rows = dataset.features.rows;
  const Codes patterns = number_keys(row_hashes(dataset.features));
  Unions unions(rows);
  join_copies(dataset, patterns, unions);
  screening.copies = rows - unions.codes().kinds;
  join_near_copies(dataset, first_items(patterns), unions);
  const Codes sets = unions.codes();
  screening.near_copies = rows - sets.kinds - screening.copies;
  if (sets.kinds < rows) {
    screening.originals = pick(first_items(sets), sets.of_item);
    unions.join_kinds(dataset.groups);
    screening.groups = unions.codes().of_item;
  }
  if (dataset.folds.empty() && dataset.times.empty()) {
    screening.drifts =
        find_drifts(dataset, screening.groups.empty() ? dataset.groups : screening.groups, orders);
  }
  return screening;
}

}  // namespace kernel_smote
