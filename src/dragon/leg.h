#pragma once
#include <array>

#include "dragon/joints.h"
#include "dragon/torso.h"

namespace hatchery::dragon {

// A left leg as it stands, in its own space: head lengths from the hip.
struct Leg {
  Leg(Build& genes, const Torso& torso, LegPair legPair);

  [[nodiscard]] vec3 at(LegJoint joint) const { return joints[static_cast<int>(joint)]; }

  LegPair pair;
  float height;  // of the hip above the sole
  float girth;
  vec3 hip;  // on the body
  std::array<vec3, static_cast<int>(LegJoint::Count)> joints;
};

}  // namespace hatchery::dragon
