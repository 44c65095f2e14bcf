#include "motion/clock.h"

#include "physics/world.h"

namespace hatchery {

float Clock::rounded(float rate) const {
  return loopSeconds_ > 0 ? max(1, std::floor(rate * loopSeconds_ + 0.5f)) / loopSeconds_ : rate;
}

// In doubles, so that a page left open for days is as smooth as a fresh one.
Clock::Cycle Clock::cycle(float rate) const {
  double seconds = static_cast<double>(steps_) / kStepsPerSecond;
  const auto loop = static_cast<double>(loopSeconds_);
  // A rhythm far slower than the loop holds still: one whole cycle in each would look frantic.
  constexpr float kLeastCycles = 0.4f;
  if (loop > 0 && rate * loopSeconds_ < kLeastCycles) return {};
  if (loop > 0) seconds -= std::floor(seconds / loop) * loop;
  const double cycles = seconds * static_cast<double>(rounded(rate));
  return {static_cast<int32_t>(cycles), static_cast<float>(cycles - std::floor(cycles))};
}

float Clock::wave(float rate, float lag) const {
  return portable::sin(kTau * (cycle(rate).phase - lag));
}

}  // namespace hatchery
