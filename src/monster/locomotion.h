#pragma once
#include "monster/leg_chains.h"
#include "monster/muscle_tone.h"

namespace hatchery {

[[nodiscard]] Pace paceOf(const MonsterRig& rig);

// Keeps a monster on its feet and on its course. It moves the legs, and works out what support
// the ground would give: capped, and none at all unless a foot or the belly touches something.
class Locomotion {
 public:
  Locomotion(const MonsterRig& rig, Body& body, const World& world, float heading);

  [[nodiscard]] Steering& steering() { return steering_; }
  [[nodiscard]] const Steering& steering() const { return steering_; }
  [[nodiscard]] const Stepper& stepper() const { return stepper_; }
  [[nodiscard]] const Pace& pace() const { return pace_; }

  // The body is turned by `turn`. `crouch` is a share of the legs' length.
  Support step(quat turn, float crouch, const Clock& clock);

  // From 0 to 1: above 0 it draws its feet up, as in a leap.
  void setTuck(float tuck) { tuck_ = tuck; }

  // On its feet, or on its belly if it has none, and not in the air or toppled.
  [[nodiscard]] bool isStanding() const { return isStanding_; }
  // Where the centre of mass would be if it stood over its feet as it does at rest.
  [[nodiscard]] vec3 feetCentre() const;

 private:
  struct Ground {
    float height = 0;
    vec3 normal = kUp;
  };
  // A height above the usual one, with its rate of change and that rate's.
  struct Heave {
    float height = 0;
    float speed = 0;
    float acceleration = 0;
  };
  // How far a body is ahead of its course, likewise.
  struct Surge {
    vec3 offset{0};
    vec3 velocity{0};
    vec3 acceleration{0};
  };

  [[nodiscard]] Ground groundUnder() const;
  Support stand(quat turn, float crouch, const Clock& clock);
  Support getUp(quat turn, bool isTouching, const Clock& clock);
  void makeRoom(float height);
  void moveLegs(quat turn, bool isFree, const Clock& clock);
  [[nodiscard]] Heave hop() const;
  [[nodiscard]] Heave bounce() const;
  [[nodiscard]] float lift(float height);
  [[nodiscard]] Surge surge() const;
  [[nodiscard]] vec3 push() const;
  [[nodiscard]] vec3 torqueFor(vec3 wantedSpin) const;

  const MonsterRig& rig_;
  Body& body_;
  const World& world_;
  LegChains legs_;
  vec3 restCentre_;
  std::vector<LegShape> shapes_;
  Pace pace_;
  Steering steering_;
  Stepper stepper_;
  float tempo_;  // how much quicker it is than a monster whose scale is 1 m
  bool isStanding_ = true;
  bool isToppled_ = false;
  float tuck_ = 0;
  float airSeconds_ = 0;
  float downSeconds_ = 0;
  float rise_ = 0;  // metres that it still has to get up by
};

}  // namespace hatchery
