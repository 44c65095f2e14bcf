#include "monster/muscle_tone.h"

#include "base/vector.h"

namespace hatchery {
namespace {

// For flesh of full tone in a monster whose scale is 1 m. A pull is held for a whole step, so it
// must be far too weak to overshoot within one.
constexpr float kStiffness = 170;      // 1/s^2
constexpr float kMostStiffness = 500;  // likewise, for the smallest
constexpr float kMostPull = 28;        // m/s^2

vec3 posed(vec3 rest, const Influence& influence, std::span<const Affine> joints) {
  vec3 sum(0);
  for (size_t i = 0; i < 4; ++i) {
    if (influence.weights[i] > 0)
      sum += joints[influence.nodes[i]].point(rest) * influence.weights[i];
  }
  return sum;
}

}  // namespace

MuscleTone::MuscleTone(const MonsterRig& rig, const Body& body, quat turn)
    : rig_(rig), fit_(rig.tissue.body, turn), pulls_(body.size()) {}

void MuscleTone::act(Body& body, std::span<const Affine> joints, const Support& support,
                     float strength) {
  const RigidMotion& motion = body.motion();
  const SoftTissue& tissue = rig_.tissue;
  const Affine toWorld = fit_.toWorld();
  const float stiffness = min(kStiffness / rig_.nodes->scale, kMostStiffness) * strength;
  vec3 force(0);
  vec3 torque(0);
  for (uint32_t i = 0; i < body.size(); ++i) {
    const vec3 arm = body.position(i) - motion.centre;
    // Aiming from where the flesh will be in mid-step keeps the held pull from feeding a wobble.
    const vec3 wobble = body.velocity(i) - motion.velocity - cross(motion.spin, arm);
    const vec3 gap = toWorld.point(posed(tissue.body.positions[i], rig_.joints[i], joints)) -
                     body.position(i) - wobble * (kStepSeconds / 2);
    pulls_[i] = limited(gap * (stiffness * tissue.tones[i]), kMostPull * strength) +
                support.force * tissue.bearings[i];
    force += pulls_[i] * body.mass(i);
    torque += cross(arm, pulls_[i] * body.mass(i));
  }
  body.accelerate(support.force - force / body.mass());
  const vec3 spinUp = motion.inverseInertia.direction(support.torque - torque / body.mass());
  for (uint32_t i = 0; i < body.size(); ++i) {
    body.accelerate(i, pulls_[i] + cross(spinUp, body.position(i) - motion.centre));
  }
}

}  // namespace hatchery
