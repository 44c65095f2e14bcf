#pragma once
#include "monster/muscle_tone.h"
#include "monster/rig.h"
#include "motion/acting.h"
#include "motion/temper.h"
#include "physics/body.h"
#include "physics/world.h"

namespace hatchery {

// What a rigged monster is built for: a big mouth bites, a sac spits, long legs lunge, bulk stomps.
[[nodiscard]] Prowess prowessOf(const Creature& monster);

// Throws a monster's weight behind its attacks.
class Attacks {
 public:
  Attacks(const MonsterRig& rig, Temperament temperament);

  // How far an act sinks the body, in leg lengths.
  [[nodiscard]] float crouch(const Action& action) const;
  // How far its feet are drawn up, from 0 to 1.
  [[nodiscard]] float tuck(const Action& action) const;
  // Pushes the body, which is turned by `turn`, and takes over the torque of its support.
  void hurl(const Action& action, bool isStanding, quat turn, const WorldSettings& settings,
            Body& body, Support& support);

  [[nodiscard]] vec3 mouth(const Body& body) const { return body.position(mouth_); }
  [[nodiscard]] const Temperament& temperament() const { return temperament_; }

 private:
  [[nodiscard]] float flightOf(Act act) const;  // seconds from the push to the blow
  [[nodiscard]] float coilOf(const Action& action) const;
  [[nodiscard]] vec3 velocityFor(const Action& action, float gravity, const Body& body) const;

  Temperament temperament_;
  uint32_t mouth_;     // the particle that it bites with or spits from
  float rearing_ = 0;  // radians
  float bowing_ = 0;
  bool isCommitted_ = false;
};

}  // namespace hatchery
