#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace kernel_smote {

// SplitMix64. The standard distributions and std::shuffle differ between standard libraries, so they would
// make a seed mean different things on different platforms.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // An independent stream for a part of the work. It does not advance this one, so the order in which the
  // parts run does not matter.
  [[nodiscard]] Random stream(int part) const {
    return Random(mix(mix(state_) + kIncrement * (static_cast<std::uint64_t>(part) + 1)));
  }

  // In [0, 1).
  double uniform() { return static_cast<double>(mix(state_ += kIncrement) >> 11U) * 0x1p-53; }

  int below(int count) { return static_cast<int>(uniform() * count); }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace kernel_smote
