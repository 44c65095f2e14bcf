#include "monster/attacks.h"

#include "base/vector.h"
#include "monster/locomotion.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// Soft flesh needs longer than a dragon of its size to gather itself.
constexpr float kBriskness = 0.62f;

// Seconds from the push to the blow, at a size of 1 m. As the root of size, all leaps look alike.
constexpr float kLeapSeconds = 0.33f;
constexpr float kSnapSeconds = 0.11f;
constexpr float kLate = 0.04f;  // seconds after the blow by which the jaws should be there

// In m/s^2.
constexpr float kHardestPush = 6 * kEarthGravity;
constexpr float kHardestSwerve = 2 * kEarthGravity;  // once it has left the ground
constexpr float kDrawingBack = 0.6f * kEarthGravity;

// In 1/s.
constexpr float kPushRate = 30;
constexpr float kPitchingRate = 9;
constexpr float kSpinDamping = 22;

constexpr float kMostPitch = 0.4f;    // radians
constexpr float kFastestSpin = 3.5f;  // radians a second

bool isLeap(Act act) { return act == Act::Lunge || act == Act::Stomp; }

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
      .briskness = kBriskness,
      .quarryHeight = max(mouth.y, 0.12f * size),
      .snoutReach = max(mouth.z - layout.centreOfGravity.z, 0.15f * size) + 0.12f * size,
      .weapons = {jaws > 0 ? 0.25f + 2.4f * jaws : 0,
                  0.2f + 0.45f * legginess + min(horns, 0.3f) + (legs == 1 ? 0.4f : 0),
                  (legs > 0 ? 0.15f : 0.05f) + 0.6f * bulk, 4.5f * sacs, 0},
      .leanings = {0.25f + 0.25f * bulk + min(horns, 0.25f), 0.25f + 0.45f * lowness,
                   0.2f + 0.25f * legginess + 0.3f * ramp(2, 8, legs), 0.46f + 0.12f * legginess,
                   0.23f + 0.3f * smallness + 0.25f * eyes + (jaws > 0 ? 0 : 0.2f)}};
}

Attacks::Attacks(const MonsterRig& rig, Temperament temperament)
    : temperament_(std::move(temperament)), mouth_(mouthOf(rig)) {
  const Pace pace = paceOf(rig);
  const vec3 arm = rig.nodes->lattice.points[mouth_] - rig.layout().centreOfGravity;
  // A long body would dig its end into the ground, and a bow brings only a high mouth forward.
  rearing_ = kMostPitch * min(1, pace.height / pace.radius);
  bowing_ = rearing_ * mix(0.25f, 1.0f, saturate(normalizeOr(arm, kUp).y));
}

float Attacks::flightOf(Act act) const {
  return (isLeap(act) ? kLeapSeconds : kSnapSeconds) * std::sqrt(temperament_.size);
}

// The wind-up comes early, and is let go at the push.
float Attacks::coilOf(const Action& action) const {
  return action.untilBlow > flightOf(action.act) ? saturate(2.5f * action.windUp) : 0;
}

float Attacks::crouch(const Action& action) const {
  return (isLeap(action.act) ? 0.3f : 0.08f) * coilOf(action) + 0.2f * action.strikeOf(Act::Stomp);
}

float Attacks::tuck(const Action& action) const {
  if (!isCommitted_ || !isLeap(action.act)) return 0;
  return bump(0.48f, 0.32f, action.untilBlow / flightOf(action.act));
}

void Attacks::hurl(const Action& action, bool isStanding, quat turn, const WorldSettings& settings,
                   Body& body, Support& support) {
  const bool isThrown = action.untilBlow <= flightOf(action.act);
  const bool isAble = action.act < Act::Flinch && !body.handling.isHeld;
  // It sees through a leap that it began on its feet.
  isCommitted_ = isAble && (isStanding || (isCommitted_ && isThrown && action.effort() > 0.5f));
  if (!isCommitted_) return;

  const RigidMotion& motion = body.motion();
  const float strength = min(settings.strength, 1);
  const float coil = coilOf(action);
  const vec3 towards = normalizeOr(level(action.target - motion.centre), turn * kForward);
  body.accelerate(towards * (-kDrawingBack * coil * strength));
  if (isThrown && action.act <= Act::Stomp && action.untilBlow > 0) {
    const float most = isStanding ? kHardestPush : kHardestSwerve;
    const vec3 shortfall = velocityFor(action, settings.gravity, body) - motion.velocity;
    body.accelerate(limited(shortfall * kPushRate, most) * strength);
  }

  // It digs in after the blow, or its own speed would bowl it over.
  if (isStanding && action.untilBlow < -2 * kLate)
    body.accelerate(limited(level(motion.velocity) * -kPushRate, kHardestSwerve) *
                    (action.strike * strength));

  // It rears back, and pitches into the blow. One that lunges is head first from the push.
  const float rear = action.act == Act::Stomp ? action.windUp : coil;
  const float bow = action.act <= Act::Lunge && isThrown ? action.effort() : action.strike;
  const quat wanted =
      turnAbout(kUp, headingOf(towards)) * turnAbout(kLeft, bowing_ * bow - rearing_ * rear);
  const vec3 spin = limited(twistOf(wanted * reversed(turn)) * kPitchingRate, kFastestSpin);
  const vec3 torque = inverse(motion.inverseInertia).direction((spin - motion.spin) * kSpinDamping);
  support.torque = mix(support.torque, torque, max(coil, action.effort()) * strength);
}

// What will bring its mouth to the target on time: straight for a bite, and otherwise in an arc.
vec3 Attacks::velocityFor(const Action& action, float gravity, const Body& body) const {
  const float seconds = action.untilBlow + kLate;
  const float mostRise = 0.2f * temperament_.size;
  vec3 gap = action.target - mouth(body);
  gap.y = clamp(gap.y, -mostRise, mostRise);
  if (action.act == Act::Stomp) gap -= level(gap);
  return gap / seconds + kUp * (isLeap(action.act) ? gravity * seconds / 2 : 0);
}

}  // namespace hatchery
