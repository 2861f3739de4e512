#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <vector>

#include "indexes.hpp"
#include "simd.hpp"

namespace kernel_smote {

// Rows of floats, computed on first use. When it is full, a new row replaces one that has not been used
// lately.
class RowCache {
 public:
  // So many of the latest rows stay valid, however little memory there is.
  static constexpr int kRowsHeld = 4;

  RowCache(int rows, int row_length, double most_bytes)
      : stride_(simd::padded(std::max(row_length, 1))), slot_of_row_(rows, kNeverHeld) {
    limit(most_bytes);
    slots_.reserve(capacity_);
  }

  static double bytes_for(int rows, int row_length) {
    return static_cast<double>(rows) * simd::padded(row_length) * sizeof(float);
  }

  // Lets go of the rows that no longer fit. Any row given earlier may be among them.
  void limit(double most_bytes) {
    capacity_ = rows_in(most_bytes);
    for (; length(slots_) > capacity_; slots_.pop_back()) slot_of_row_[slots_.back().row] = kEvicted;
    chunks_.resize((slots_.size() + rows_per_chunk() - 1) / rows_per_chunk());
  }

  // Past `bytes`, it then grows only for a row that is wanted a second time. Touching fresh memory can take
  // longer than computing a row.
  void grow_sparingly(double bytes) { freely_held_ = rows_in(bytes); }

  [[nodiscard]] int capacity() const { return capacity_; }
  [[nodiscard]] bool is_full() const { return length(slots_) == capacity_; }
  [[nodiscard]] bool holds(int index) const { return slot_of_row_[index] >= 0; }

  template <class Compute>
  const float* row(int index, const Compute& compute) {
    if (!holds(index)) [[unlikely]]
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

  static constexpr int kNeverHeld = -1;
  static constexpr int kEvicted = -2;
  // One huge block would often not fit the gap that the last left, and WebAssembly's memory never shrinks.
  static constexpr int kFloatsPerChunk = 1 << 20;

  [[nodiscard]] int rows_in(double bytes) const {
    const double fitting = std::max<double>(bytes / bytes_for(1, stride_), 2 * kRowsHeld);
    return static_cast<int>(std::min<double>(length(slot_of_row_), fitting));
  }

  [[nodiscard]] int rows_per_chunk() const {
    return std::clamp(kFloatsPerChunk / stride_, 1, std::max(1, length(slot_of_row_)));
  }

  // Out of line, so that finding a row that is already there stays a few instructions.
  template <class Compute>
  [[gnu::noinline]] void fill(int index, const Compute& compute) {
    compute(slots_[claim_slot(index)].values);
  }

  float* room_for_new_row() {
    const int place = length(slots_) % rows_per_chunk();
    if (place == 0) chunks_.push_back(std::make_unique_for_overwrite<float[]>(stride_ * rows_per_chunk()));
    return chunks_.back().get() + stride_ * place;
  }

  int claim_slot(int row) {
    if (!is_full() && (length(slots_) < freely_held_ || slot_of_row_[row] == kEvicted)) {
      slots_.push_back({.row = row, .last_use = 0, .values = room_for_new_row()});
      return slot_of_row_[row] = length(slots_) - 1;
    }
    // Passes over the whole matrix would flush a least-recently-used cache before any row came round again.
    // Evicting the oldest of the next few slots keeps most of it.
    int oldest = -1;
    for (int looked = 0; looked <= kRowsHeld; ++looked) {
      hand_ = (hand_ + 1) % length(slots_);
      if (oldest < 0 || slots_[hand_].last_use < slots_[oldest].last_use) oldest = hand_;
    }
    slot_of_row_[slots_[oldest].row] = kEvicted;
    slots_[oldest].row = row;
    return slot_of_row_[row] = oldest;
  }

  int stride_;
  int capacity_ = 0;
  int freely_held_ = std::numeric_limits<int>::max();
  std::vector<std::unique_ptr<float[]>> chunks_;
  std::vector<int> slot_of_row_;
  std::vector<Slot> slots_;
  long long uses_ = 0;
  int hand_ = 0;
};

}  // namespace kernel_smote
