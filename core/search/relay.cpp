#include "search/relay.hpp"

#include <utility>

namespace kernel_smote {
namespace {

// Unwinds a task whose share is done.
struct ShareDone {
  Round pieces;
};

}  // namespace

Round Relay::gather(int count, const std::function<Piece(int)>& work, Counts& counts,
                    const Progress& progress) {
  Round round;
  if (done_.empty()) {
    const auto [index, of] = share_ == nullptr ? Share() : *share_;
    const int first = count * index / of;
    const int end = count * (index + 1) / of;
    for (int piece = first; piece < end; ++piece) {
      round.push_back(work(piece));
      progress((piece + 1.0 - first) / (end - first));
    }
    if (share_ != nullptr) throw ShareDone{std::move(round)};
  } else {
    round = done_.front();
    done_ = done_.subspan(1);
  }
  for (const Piece& piece : round) counts += piece.counts;
  return round;
}

Round Relay::take_share(Share share, const std::function<void()>& task) {
  share_ = &share;
  Round pieces;
  try {
    task();
  } catch (ShareDone& done) {
    pieces = std::move(done.pieces);
  }
  share_ = nullptr;
  return pieces;
}

}  // namespace kernel_smote
