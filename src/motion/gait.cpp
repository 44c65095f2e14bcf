#include "motion/gait.h"

#include "base/math.h"

namespace hatchery {

float Gait::duty() const {
  if (legs == 1) return 0.5f;
  // A wave needs each foot down again before its neighbour lifts.
  if (legs % 2 == 1 || legs > 6) return 0.68f;
  return mix(legs == 2 ? 0.64f : 0.7f, 0.56f, haste);
}

float Gait::liftPhase(int leg) const {
  const int pair = leg / 2;
  const int side = leg % 2;
  if (legs % 2 == 1) {
    // Round the ring, nearly half a cycle apart.
    const int place = side == 0 ? pair : legs - 1 - pair;
    return static_cast<float>(place * (legs / 2) % legs) / static_cast<float>(legs);
  }
  // A wave runs from back to front. As four or six legs hurry, it closes up into a trot on
  // diagonals or into two tripods.
  const float lag = legs > 6 ? 0.36f : mix(1.01f - duty(), 0.5f, smoothstep(0.35f, 0.8f, haste));
  return fract(0.5f * static_cast<float>(side) - lag * static_cast<float>(pair));
}

}  // namespace hatchery
