#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

#include "simd.hpp"

namespace kernel_smote {

// Rows of floats, computed on first use. When it is full, a new row replaces one that has not been used
// lately.
class RowCache {
 public:
  // So many of the latest rows stay valid, however little memory there is.
  static constexpr int kRowsHeld = 4;

  RowCache(int rows, int row_length, double most_bytes)
      : stride_(simd::padded(std::max(row_length, 1))),
        capacity_(static_cast<int>(
            std::min<double>(rows, std::max<double>(most_bytes / bytes_for(1, row_length), 2 * kRowsHeld)))),
        slot_of_row_(rows, -1) {
    slots_.reserve(capacity_);
  }

  static double bytes_for(int rows, int row_length) {
    return static_cast<double>(rows) * simd::padded(row_length) * sizeof(float);
  }

  template <class Compute>
  const float* row(int index, const Compute& compute) {
    if (slot_of_row_[index] < 0) [[unlikely]]
      fill(index, compute);
    Slot& slot = slots_[slot_of_row_[index]];
    slot.last_use = ++uses_;
    return slot.values;
  }

 private:
  struct Slot {
    int row;
    long long last_use;
    float* values;
  };

  // One huge block would often not fit the gap that the last left, and WebAssembly's memory never shrinks.
  static constexpr std::size_t kFloatsPerChunk = 1U << 20U;

  // Out of line, so that finding a row that is already there stays a few instructions.
  template <class Compute>
  [[gnu::noinline]] void fill(int index, const Compute& compute) {
    compute(slots_[claim_slot(index)].values);
  }

  float* room_for_new_row() {
    const std::size_t rows_per_chunk = std::max<std::size_t>(1, kFloatsPerChunk / stride_);
    const std::size_t place = slots_.size() % rows_per_chunk;
    if (place == 0) {
      const std::size_t rows = std::min(rows_per_chunk, capacity_ - slots_.size());
      chunks_.push_back(std::make_unique_for_overwrite<float[]>(stride_ * rows));
    }
    return chunks_.back().get() + stride_ * place;
  }

  int claim_slot(int row) {
    if (static_cast<int>(slots_.size()) < capacity_) {
      slots_.push_back({.row = row, .last_use = 0, .values = room_for_new_row()});
      return slot_of_row_[row] = static_cast<int>(slots_.size()) - 1;
    }
    // Passes over the whole matrix would flush a least-recently-used cache before any row came round again.
    // Evicting the oldest of the next few slots keeps most of it.
    int oldest = -1;
    for (int looked = 0; looked <= kRowsHeld; ++looked) {
      hand_ = (hand_ + 1) % capacity_;
      if (oldest < 0 || slots_[hand_].last_use < slots_[oldest].last_use) oldest = hand_;
    }
    slot_of_row_[slots_[oldest].row] = -1;
    slots_[oldest].row = row;
    return slot_of_row_[row] = oldest;
  }

  std::size_t stride_;
  int capacity_;
  std::vector<std::unique_ptr<float[]>> chunks_;
  std::vector<int> slot_of_row_;
  std::vector<Slot> slots_;
  long long uses_ = 0;
  int hand_ = 0;
};

}  // namespace kernel_smote
