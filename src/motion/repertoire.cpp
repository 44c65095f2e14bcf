#include "motion/repertoire.h"

#include "base/vector.h"

namespace hatchery {
namespace {

void attack(const Creature& creature, Animator& animator, World& /*world*/) {
  const Temperament& temperament = creature.temperament;
  const vec3 middle = level(animator.footing().value_or(Footing{}).body);
  animator.acting.perform(temperament.attacks.back().act,
                          middle + vec3(0, temperament.quarryHeight, temperament.range()));
}

}  // namespace

ClipPlan idlePlan(const Temperament& temperament) {
  return {.name = "idle", .seconds = clamp(std::floor(4.5f / temperament.tempo), 3, 5)};
}

ClipPlan attackPlan(const Temperament& temperament) {
  constexpr float kAfterwards = 0.6f;  // seconds at its own tempo, for flesh and flames to die down
  return {.name = "attack",
          .seconds = Acting::seconds(temperament.attacks.back().act, temperament) +
                     kAfterwards / temperament.tempo,
          .cue = attack};
}

}  // namespace hatchery
