#pragma once

#include "search/relay.hpp"
#include "solve/trees/boosting.hpp"

namespace kernel_smote {

// Boosted trees as they pass between workers.
Piece piece_of(BoostedTrees trees);
BoostedTrees trees_of(Piece piece);

}  // namespace kernel_smote
