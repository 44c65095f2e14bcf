#pragma once
#include "monster/rig.h"
#include "motion/acting.h"
#include "motion/clock.h"

namespace hatchery {

// What shapes a monster's posture during one step. Vectors are in the body's own space.
struct Demeanour {
  float liveliness = 1;  // 0 holds it still
  float alarm = 0;       // 0-1
  float flinch = 0;
  vec3 gaze = kForward;  // a unit vector
  float turning = 0;     // -1 to 1, towards the left
  float walking = 0;     // 0-1
  float gaitPhase = 0;
  Action action;
};

// Poses the target skeleton: breathing, swaying, peering, cringing, crawling, waving tentacles.
class Posture {
 public:
  explicit Posture(const MonsterRig& rig);

  // From rest to the body's own space, for each joint. Valid until the next call.
  std::span<const Affine> pose(const Demeanour& demeanour, const Clock& clock);

 private:
  [[nodiscard]] vec3 bendOf(int joint, const Demeanour& demeanour, const Clock& clock) const;
  [[nodiscard]] Affine swellOf(int joint, const Demeanour& demeanour, const Clock& clock) const;
  void poseTentacle(int tentacle, const Demeanour& demeanour, const Clock& clock);

  const MonsterRig& rig_;
  float tempo_;
  std::vector<Affine> bends_;  // which a joint's children inherit
  std::vector<Affine> joints_;
};

}  // namespace hatchery
