#pragma once
#include "monster/rig.h"
#include "motion/acting.h"
#include "motion/temper.h"
#include "physics/body.h"
#include "physics/world.h"

namespace hatchery {

// What a rigged monster is built for: a big mouth bites, a sac spits, long legs lunge, bulk stomps.
[[nodiscard]] Prowess prowessOf(const Creature& monster);

// How far an act sinks the body, in leg lengths.
[[nodiscard]] float crouchFor(const Action& action);

// Throws a monster's weight behind its attacks.
class Attacks {
 public:
  Attacks(const MonsterRig& rig, Temperament temperament);

  // For a body that has something to push against.
  void hurl(const Action& action, const WorldSettings& settings, Body& body) const;

  [[nodiscard]] vec3 mouth(const Body& body) const { return body.position(mouth_); }
  [[nodiscard]] const Temperament& temperament() const { return temperament_; }

 private:
  Temperament temperament_;
  uint32_t mouth_;  // the particle that it bites with or spits from
};

}  // namespace hatchery
