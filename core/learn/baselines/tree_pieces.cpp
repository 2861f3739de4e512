#include "learn/baselines/tree_pieces.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace kernel_smote {
namespace {

constexpr std::array kIndexLists{&Forest::roots, &Forest::columns, &Forest::missing_left, &Forest::level_ends,
                                 &Forest::left,  &Forest::right,   &Forest::levels};

}  // namespace

Piece piece_of(BoostedTrees trees) {
  Piece piece{.values = {{trees.bias, 1.0 * trees.rounds}}};
  piece.values.push_back(std::move(trees.forest.thresholds));
  piece.values.push_back(std::move(trees.forest.leaves));
  for (const auto list : kIndexLists)
    piece.values.emplace_back((trees.forest.*list).begin(), (trees.forest.*list).end());
  std::ranges::move(trees.held_out, std::back_inserter(piece.values));
  return piece;
}

BoostedTrees trees_of(Piece piece) {
  auto next = piece.values.begin();
  BoostedTrees trees;
  trees.bias = next->front();
  trees.rounds = static_cast<int>(next->back());
  trees.forest.thresholds = std::move(*++next);
  trees.forest.leaves = std::move(*++next);
  for (const auto list : kIndexLists) {
    for (const double index : *++next) (trees.forest.*list).push_back(static_cast<int>(index));
  }
  std::move(++next, piece.values.end(), std::back_inserter(trees.held_out));
  return trees;
}

}  // namespace kernel_smote
