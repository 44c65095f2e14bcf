#pragma once
#include "base/hash.h"
#include "motion/clock.h"

// What the eyes of any creature do when nothing has caught them.
namespace hatchery {

// 1 shuts the lids.
inline float idleBlink(const Clock& clock, uint64_t variation) {
  constexpr float kRate = 0.23f;  // cycles a second
  constexpr float kSeconds = 0.22f;
  const Clock::Cycle cycle = clock.cycle(kRate);
  const float moment = mix(0.3f, 0.7f, unitDraw(variation, cycle.index));
  return saturate(1.3f * bump(moment, 0.6f * kSeconds * clock.rounded(kRate), cycle.phase));
}

// Mostly ahead, with now and then a glance well to one side: tangents to the left and up.
inline vec2 idleGlance(const Clock& clock, float rate, uint64_t variation) {
  const uint64_t glance = hashCombine(variation, clock.cycle(rate).index);
  const float side = signedDraw(glance, 0);
  return {0.52f * side * std::abs(side), 0.14f * signedDraw(glance, 1)};
}

}  // namespace hatchery
