#pragma once
#include "monster/rig.h"
#include "physics/body.h"

namespace hatchery {

// What the ground gives a body, for each kg of it.
struct Support {
  vec3 force{0};
  vec3 torque{0};
};

// Pulls a monster's flesh towards its posed skeleton, with limited strength. The pulls add up to
// exactly the support that is asked for, so with none the body flies or falls like any other.
class MuscleTone {
 public:
  MuscleTone(const MonsterRig& rig, const Body& body, quat turn);

  // Finds how the flesh is turned now. Call it once before each step's act().
  void sense(const Body& body) { fit_.update(body); }
  [[nodiscard]] quat turn() const { return fit_.turn(); }

  // `joints` pose the skeleton in the body's own rest space.
  void act(Body& body, std::span<const Affine> joints, const Support& support, float strength);

 private:
  const MonsterRig& rig_;
  ShapeFit fit_;
  std::vector<vec3> pulls_;
};

}  // namespace hatchery
