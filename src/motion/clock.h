#pragma once
#include <cstdint>

#include "base/math.h"

namespace hatchery {

// Where all cyclic motion gets its phase. Rates are in cycles a second.
class Clock {
 public:
  struct Cycle {
    int32_t index = 0;  // starts again with each loop
    float phase = 0;    // 0-1
  };

  void tick() { ++steps_; }

  // Rounds every rate, from now on, to a whole number of cycles in this time. 0 ends that.
  void setLoop(float seconds) { loopSeconds_ = seconds; }

  [[nodiscard]] bool isLooping() const { return loopSeconds_ > 0; }

  [[nodiscard]] float rounded(float rate) const;
  [[nodiscard]] Cycle cycle(float rate) const;
  // From -1 to 1. `lag` is in cycles.
  [[nodiscard]] float wave(float rate, float lag = 0) const;

 private:
  int64_t steps_ = 0;
  float loopSeconds_ = 0;
};

}  // namespace hatchery
