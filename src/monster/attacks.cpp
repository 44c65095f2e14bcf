#include "monster/attacks.h"

#include "base/vector.h"
#include "monster/locomotion.h"

namespace hatchery {
namespace {

constexpr float kLeapSeconds = 0.36f;  // from leaving the ground to the blow
constexpr float kPushSeconds = 0.12f;

// The particle at the front of its foremost mouth, or with no mouth, at the front of its flesh.
uint32_t mouthOf(const MonsterRig& rig) {
  const Layout& layout = rig.layout();
  vec3 front = layout.centreOfGravity + kForward * (10 * rig.nodes->scale);
  float foremost = -kWorldReach;
  for (const Mouth& mouth : layout.mouths) {
    const vec3 lips = mouth.hinge + mouth.turn * kForward * layout.blocks[mouth.block].size;
    if (lips.z <= foremost) continue;
    foremost = lips.z;
    front = lips;
  }
  const std::vector<vec3>& points = rig.nodes->lattice.points;
  uint32_t nearest = 0;
  for (uint32_t i = 1; i < points.size(); ++i) {
    if (length(points[i] - front) < length(points[nearest] - front)) nearest = i;
  }
  return nearest;
}

}  // namespace

Prowess prowessOf(const Creature& monster) {
  const auto& rig = static_cast<const MonsterRig&>(*monster.anatomy);
  const Layout& layout = rig.layout();
  const float size = monster.presentation.scenery.subjectSize;
  const Pace pace = paceOf(rig);
  const vec3 mouth = rig.nodes->lattice.points[mouthOf(rig)];
  float jaws = 0;
  float sacs = 0;
  float horns = 0;
  float flesh = 0;
  for (const Block& block : layout.blocks) {
    const float share = block.size / size;
    if (block.prefab == Prefab::Mouth) jaws = max(jaws, share);
    if (block.prefab == Prefab::Sac) sacs += share;
    if (block.prefab == Prefab::Horn) horns += share;
    if (block.isMuscle()) flesh += block.radii.x * block.radii.y * block.radii.z;
  }
  const auto legs = static_cast<float>(layout.legs.size());
  const float legginess = legs > 0 ? ramp(0.2f, 0.55f, layout.legs[0].hip.y / size) : 0;
  const float bulk = ramp(0.17f, 0.24f, portable::cbrt(flesh) / size);
  const float lowness = ramp(0.45f, 0.2f, layout.centreOfGravity.y / size);
  const float eyes = ramp(2, 5, static_cast<float>(layout.eyes.size()));
  const float smallness = ramp(3.4f, 2, size);
  return {
      .size = size,
      .speed = pace.speed,
      .quarryHeight = max(mouth.y, 0.12f * size),
      .snoutReach = max(mouth.z - layout.centreOfGravity.z, 0.15f * size) + 0.12f * size,
      .weapons = {jaws > 0 ? 0.25f + 2.4f * jaws : 0,
                  0.2f + 0.45f * legginess + min(horns, 0.3f) + (legs == 1 ? 0.4f : 0),
                  (legs > 0 ? 0.15f : 0.05f) + 0.6f * bulk, 4.5f * sacs, 0},
      .leanings = {0.25f + 0.25f * bulk + min(horns, 0.25f), 0.25f + 0.45f * lowness,
                   0.2f + 0.25f * legginess + 0.3f * ramp(2, 8, legs), 0.46f + 0.12f * legginess,
                   0.2f + 0.3f * smallness + 0.25f * eyes + (jaws > 0 ? 0 : 0.2f)}};
}

float crouchFor(const Action& action) {
  const float coiled = action.untilBlow > kLeapSeconds + kPushSeconds ? action.windUp : 0;
  const bool isLeaping = action.act == Act::Lunge || action.act == Act::Stomp;
  return (isLeaping ? 0.25f : 0.06f) * coiled + 0.2f * action.strikeOf(Act::Stomp);
}

Attacks::Attacks(const MonsterRig& rig, Temperament temperament)
    : temperament_(std::move(temperament)), mouth_(mouthOf(rig)) {}

// It pushes for the speed that will land the blow on time. A bite is a leap too low to see.
void Attacks::hurl(const Action& action, const WorldSettings& settings, Body& body) const {
  constexpr float kHardest = 6 * kEarthGravity;
  constexpr float kPushRate = 30;  // 1/s
  constexpr float kLate = 0.06f;   // seconds after the blow by which the jaws should be there
  const float flight = action.act == Act::Bite ? kPushSeconds : kLeapSeconds;
  if (action.act > Act::Stomp || action.untilBlow > flight + kPushSeconds || action.untilBlow <= 0)
    return;
  const vec3 gap = action.act == Act::Stomp ? vec3(0) : action.target - mouth(body);
  const vec3 velocity = body.motion().velocity;
  vec3 wanted = level(gap) / (action.untilBlow + kLate);
  const bool isLeaping = action.act != Act::Bite && action.untilBlow > flight;
  wanted.y = isLeaping ? settings.gravity * kLeapSeconds * 0.85f : velocity.y;
  body.accelerate(limited((wanted - velocity) * kPushRate, kHardest) * min(settings.strength, 1));
}

}  // namespace hatchery
