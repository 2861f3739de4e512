#pragma once

// Workers share no memory, and cannot wait for each other. So a long task is shared out in rounds. Several
// workers each run it up to its next round of independent pieces, do some of those, and stop. Then it starts
// again with their results in hand. What comes between two rounds is done over, and should be quick.

#include <functional>
#include <span>
#include <vector>

#include "progress.hpp"
#include "search/record.hpp"

namespace kernel_smote {

// It must not depend on which pieces were done before it.
struct Piece {
  std::vector<std::vector<double>> values;
  Counts counts{};
};

using Round = std::vector<Piece>;

// One of `of` equal parts of a round.
struct Share {
  int index = 0;
  int of = 1;
};

class Relay {
 public:
  // Does every piece itself.
  Relay() = default;
  // Takes the first rounds from `done`, which must outlive this.
  explicit Relay(std::span<const Round> done) : done_(done) {}

  // The next round's `count` pieces, in order. Their counts are added to `counts`. `work` may not gather.
  Round gather(int count, const std::function<Piece(int)>& work, Counts& counts, const Progress& progress);

  // Runs `task`, which must use this relay, and stops it once it has done a share of its first new round.
  // Empty if it has no such round.
  Round take_share(Share share, const std::function<void()>& task);

 private:
  std::span<const Round> done_;
  const Share* share_ = nullptr;
};

}  // namespace kernel_smote
