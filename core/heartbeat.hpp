#pragma once

#include <functional>
#include <utility>

namespace kernel_smote {

// While one lives, the long loops on its thread call its listener every few milliseconds. The listener may
// throw to cancel them, which is the only prompt way: Chromium lets a terminated worker run on for two
// seconds.
class Heartbeat {
 public:
  explicit Heartbeat(std::function<void()> listener)
      : listener_(std::move(listener)), outer_(std::exchange(current(), this)) {}
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat(Heartbeat&&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;
  Heartbeat& operator=(Heartbeat&&) = delete;
  ~Heartbeat() { current() = outer_; }

  // Loops report about how many numbers they have just gone through.
  static void count(double numbers) {
    Heartbeat* heartbeat = current();
    if (heartbeat == nullptr) return;
    heartbeat->counted_ += numbers;
    if (heartbeat->counted_ < kNumbersPerBeat) return;
    heartbeat->counted_ = 0;
    heartbeat->listener_();
  }

 private:
  static constexpr double kNumbersPerBeat = 1e7;

  static Heartbeat*& current() {
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): spares every loop a parameter
    thread_local Heartbeat* innermost = nullptr;
    return innermost;
  }

  std::function<void()> listener_;
  Heartbeat* outer_;
  double counted_ = 0;
};

}  // namespace kernel_smote
