#pragma once

namespace hatchery {

// Which legs lift when. Legs are numbered in pairs from the front, left first; an odd one is last.
struct Gait {
  int legs = 0;
  float haste = 0;  // speed, as a share of the top speed

  // The share of a cycle for which a foot is on the ground.
  [[nodiscard]] float duty() const;
  // Where in the cycle this leg lifts, from 0 to 1.
  [[nodiscard]] float liftPhase(int leg) const;
};

}  // namespace hatchery
