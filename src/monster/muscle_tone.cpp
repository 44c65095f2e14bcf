#include "monster/muscle_tone.h"

#include "base/vector.h"

namespace hatchery {
namespace {

// For flesh of full tone in a monster whose scale is 1 m. A pull is held for a whole step, so it
// must be far too weak to overshoot within one.
constexpr float kStiffness = 170;      // 1/s^2
constexpr float kMostStiffness = 500;  // likewise, for the smallest
constexpr float kMostPull = 28;        // m/s^2

constexpr int kFittings = 2;
constexpr float kMostFittingTwist = 0.5f;  // radians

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
    : rig_(rig),
      fleshCount_(static_cast<uint32_t>(rig.nodes->lattice.points.size())),
      turn_(turn),
      pulls_(body.size()) {
  for (uint32_t i = 0; i < fleshCount_; ++i) {
    fleshMass_ += body.mass(i);
    restCentre_ += rig.tissue.body.positions[i] * body.mass(i);
  }
  restCentre_ /= fleshMass_;
}

// Newton's method on the turn that best fits the rest shape to the flesh, from the last one.
void MuscleTone::sense(const Body& body) {
  const RigidMotion& motion = body.motion();
  Affine spread{vec3(0), vec3(0), vec3(0)};
  for (uint32_t i = 0; i < fleshCount_; ++i) {
    const vec3 arm = (body.position(i) - motion.centre) * body.mass(i);
    const vec3 rest = rig_.tissue.body.positions[i] - restCentre_;
    spread = {spread.x + arm * rest.x, spread.y + arm * rest.y, spread.z + arm * rest.z,
              spread.origin + arm};
  }
  centre_ = motion.centre + spread.origin / fleshMass_;
  turn_ = twisted(turn_, motion.spin * kStepSeconds);
  for (int fitting = 0; fitting < kFittings; ++fitting) {
    const Affine axes = placed(vec3(0), turn_);
    const vec3 torque = cross(axes.x, spread.x) + cross(axes.y, spread.y) + cross(axes.z, spread.z);
    const vec3 twist = motion.inverseInertia.direction(torque / body.mass());
    turn_ = twisted(turn_, limited(twist, kMostFittingTwist));
  }
}

void MuscleTone::act(Body& body, std::span<const Affine> joints, const Support& support,
                     float strength) {
  const RigidMotion& motion = body.motion();
  const SoftTissue& tissue = rig_.tissue;
  const Affine toWorld = placed(centre_ - turn_ * restCentre_, turn_);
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
