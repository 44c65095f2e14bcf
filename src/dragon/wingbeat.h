#pragma once
#include "dragon/journey.h"

namespace hatchery::dragon {

// In cycles a second, for one that has wings.
[[nodiscard]] float beatRateOf(const DragonAnatomy& anatomy);

// Beats, glides with and flourishes the wings.
class Wingbeat {
 public:
  // `alarm` and `flourish` run from 0 to 1: the first sets them beating, the second spreads them.
  WingPose step(const DragonAnatomy& anatomy, const Journey& journey, const Clock& clock,
                float liveliness, float alarm, float flourish);

  // How far the beat lifts the chest, from -1 to 1, `lag` cycles ago.
  [[nodiscard]] float heave(float lag) const;
  // Whether the last step took the wings through the middle of a hard downstroke.
  [[nodiscard]] bool hasJustFanned() const { return hasJustFanned_; }

 private:
  float offset_ = 0;  // cycles ahead of the clock
  float phase_ = 0;   // 0 at the top of the stroke
  float effort_ = 0;
  float spread_ = 0;
  bool hasJustFanned_ = false;
};

}  // namespace hatchery::dragon
