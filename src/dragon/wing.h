#pragma once
#include <array>

#include "dragon/joints.h"
#include "dragon/torso.h"

namespace hatchery::dragon {

// The model's wings are spread flat, this far above the level.
inline constexpr float kWingRaiseAtRest = radians(35);

// The nine points that the left wing's five panels hang on, in head lengths.
struct Wing {
  Wing(Build& genes, const Torso& torso);

  // A point of a finger's curve, from 0 at the wrist to 1 at the tip.
  [[nodiscard]] vec3 alongFinger(int finger, float share) const;

  vec3 shoulder;
  vec3 elbow;
  vec3 wrist;
  std::array<vec3, kFingers> tips;
  vec3 spur;   // the tip of a rib that leaves the elbow
  vec3 flank;  // where the membrane ends on the body
  float span;
};

// The upper side of the left wing at rest.
[[nodiscard]] vec3 wingNormal();

}  // namespace hatchery::dragon
