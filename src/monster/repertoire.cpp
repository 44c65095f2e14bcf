#include "monster/repertoire.h"

#include "monster/locomotion.h"
#include "monster/skinning.h"

namespace hatchery {
namespace {

constexpr float kFlinchSeconds = 1.7f;
constexpr float kUpToSpeed = 3.5f;  // seconds

const MonsterRig& rigOf(const Creature& creature) {
  return static_cast<const MonsterRig&>(*creature.anatomy);
}

// A hard poke between the eyes.
void flinch(const Creature& creature, Animator& /*animator*/, World& world) {
  constexpr float kForce = 1.5f;
  (void)world.poke(eyesOf(rigOf(creature).layout()), -kForward, kForce);  // always within reach
}

std::vector<ClipPlan> clipsOf(const Creature& creature) {
  return {idlePlan(creature.temperament),
          {.name = "walk",
           .seconds = paceOf(rigOf(creature)).cycleSeconds,
           .settleSeconds = kUpToSpeed,
           .isTravel = true},
          attackPlan(creature.temperament),
          {.name = "flinch", .seconds = kFlinchSeconds, .cue = flinch}};
}

}  // namespace

Repertoire monsterRepertoire() { return {clipsOf}; }

}  // namespace hatchery
