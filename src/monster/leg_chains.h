#pragma once
#include "monster/rig.h"
#include "motion/stepping.h"
#include "physics/body.h"

namespace hatchery {

// With the body's centre of mass, which is `restCentre` at rest, over the origin.
[[nodiscard]] std::vector<LegShape> legShapesOf(const MonsterRig& rig, vec3 restCentre);

// Works a monster's leg chains: pulls each knee and ankle to where its foot is wanted.
class LegChains {
 public:
  LegChains(const MonsterRig& rig, Body& body);

  void sense(std::span<Foot> feet) const;

  // The body is turned by `turn`.
  void follow(std::span<const Foot> feet, quat turn, float strength);
  // Kicks at the air. `tuck`, from 0 to 1, draws the feet in out of the way of a roll.
  void paddle(quat turn, const Clock& clock, float tuck, float strength);

 private:
  struct Chain {
    uint32_t hip;
    float thigh;
    float shin;
    vec3 span;  // from hip to ankle, at rest
    vec3 pole;
    vec3 lastTarget;
  };

  void reach(Chain& chain, vec3 target, quat turn, bool isPlanted, float limit);

  const MonsterRig& rig_;
  Body& body_;
  std::vector<Chain> chains_;
};

}  // namespace hatchery
