#include "dragon/repertoire.h"

#include "dragon/footwork.h"
#include "dragon/wingbeat.h"

namespace hatchery::dragon {
namespace {

// One beat of the wings, one stride or one wave of the body.
ClipPlan travelPlan(const DragonAnatomy& anatomy) {
  constexpr float kUnderWay = 7;  // seconds at its own tempo, to climb and to straighten out
  const Travel travel = anatomy.makeup.travel;
  float seconds = 1 / undulationRateOf(anatomy);
  if (travel == Travel::Flies) seconds = 1 / beatRateOf(anatomy);
  if (travel == Travel::Runs) seconds = paceOf(anatomy).cycleSeconds;
  // The tail has to come the whole length of the body before it is on the track.
  const float lengths = 2 * anatomy.temperament.size / anatomy.temperament.speed;
  return {.name = travel <= Travel::Swims ? "fly" : "walk",
          .seconds = seconds,
          .settleSeconds = kUnderWay / anatomy.temperament.tempo + lengths,
          .isTravel = true};
}

void flinch(const Creature& creature, Animator& animator, World& /*world*/) {
  const vec3 middle = animator.footing().value_or(Footing{}).body;
  animator.acting.perform(Act::Flinch, middle + kForward * creature.temperament.size);
}

std::vector<ClipPlan> clipsOf(const Creature& creature) {
  const auto& anatomy = static_cast<const DragonAnatomy&>(*creature.anatomy);
  const Temperament& temperament = creature.temperament;
  // One that hovers flinches in the time of one beat.
  const bool isHovering = anatomy.isAirborne && anatomy.makeup.wingReach > 0;
  const float flinchSeconds = max(1 / temperament.tempo, isHovering ? 1 / beatRateOf(anatomy) : 0);
  return {idlePlan(temperament),
          travelPlan(anatomy),
          attackPlan(temperament),
          {.name = "flinch", .seconds = flinchSeconds, .cue = flinch}};
}

// Its joints are its nodes already.
Armature armatureOf(const Creature& creature) {
  Armature armature{creature.skeleton};
  for (int joint = 0; joint < std::ssize(creature.skeleton); ++joint) {
    armature.leads.push_back(joint);
    armature.shares.push_back(boundTo(joint));
  }
  return armature;
}

}  // namespace
}  // namespace hatchery::dragon

namespace hatchery {

Repertoire dragonRepertoire() { return {dragon::clipsOf, dragon::armatureOf}; }

}  // namespace hatchery
