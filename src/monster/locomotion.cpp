#include "monster/locomotion.h"

#include <algorithm>

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// Caps, in Earth's g at full strength; the torque's is also in radii of the body.
constexpr float kMostLift = 2.8f;
constexpr float kMostPush = 0.8f;
constexpr float kMostTorque = 0.9f;

// For a monster whose scale is 1 m: springs in 1/s^2 and dampers in 1/s.
constexpr float kLiftStiffness = 110;
constexpr float kLiftDamping = 12;
constexpr float kPushStiffness = 42;
constexpr float kPushDamping = 10;
constexpr float kRightingRate = 6;
constexpr float kSpinDamping = 14;
constexpr float kRollSpeed = 3.6f;  // radians a second
constexpr float kRisingRate = 4.5f;

// The cosine of its tilt at which it topples, and at which it is up again.
constexpr float kToppled = 0.45f;
constexpr float kRighted = 0.8f;

constexpr float kDazeSeconds = 0.35f;
constexpr float kLongestLeap = 0.12f;  // seconds off the ground before it has lost its footing

constexpr float kPerched = 0.3f;  // of its height, above where it should stand

constexpr float kBounce = 0.55f;  // in g, with each footfall at full speed
constexpr float kWaddle = 0.09f;  // the tangent of a biped's lean over the foot that is down

// The share of its weight that a body with no legs heaves off the ground as it lunges.
constexpr float kCrawlLift = 0.8f;
constexpr float kCrawlDrag = 3.5f;  // m/s^2 that it adds at full speed, against the rest's friction

float radiusOf(const Lattice& lattice, vec3 centre) {
  float radius = 0;
  for (const vec3 point : lattice.points) radius = max(radius, length(level(point - centre)));
  return radius;
}

// Which way a body would face if it were stood up by the shortest turn.
float headingOf(quat turn) {
  return hatchery::headingOf(turnBetween(turn * kUp, kUp) * turn * kForward);
}

}  // namespace

Pace paceOf(const MonsterRig& rig) {
  const vec3 centre = centreOfMass(rig.tissue.body, rig.tissue.body.positions);
  return paceOf(legShapesOf(rig, centre), centre.y, radiusOf(rig.nodes->lattice, centre));
}

Locomotion::Locomotion(const MonsterRig& rig, Body& body, const World& world, float heading)
    : rig_(rig),
      body_(body),
      world_(world),
      legs_(rig, body),
      restCentre_(centreOfMass(rig.tissue.body, rig.tissue.body.positions)),
      shapes_(legShapesOf(rig, restCentre_)),
      pace_(paceOf(rig)),
      steering_(pace_, rig.drive),
      stepper_(shapes_, pace_),
      tempo_(min(1 / std::sqrt(rig.nodes->scale), 1.5f)) {
  steering_.drift(body.motion().centre, vec3(0), heading);
  legs_.sense(stepper_.feet());
  for (Foot& foot : stepper_.feet()) foot.heading = heading;
  stepper_.letGo();
}

vec3 Locomotion::feetCentre() const {
  if (shapes_.empty()) return body_.motion().centre;
  const quat turn = turnAbout(kUp, steering_.course().heading);
  vec3 sum(0);
  for (size_t i = 0; i < shapes_.size(); ++i) {
    sum += body_.position(rig_.tissue.legs[i] + 2) - turn * shapes_[i].ankle;
  }
  return sum / static_cast<float>(shapes_.size()) + kUp * restCentre_.y;
}

Support Locomotion::step(quat turn, float crouch, const Clock& clock) {
  legs_.sense(stepper_.feet());
  const bool isTouching = std::ranges::any_of(stepper_.feet(), &Foot::isTouching) ||
                          body_.isAnyTouching(static_cast<uint32_t>(rig_.tissue.blocks.size()));
  const float strength = world_.settings.strength;
  airSeconds_ = isTouching ? 0 : airSeconds_ + kStepSeconds;
  isToppled_ = (turn * kUp).y < (isToppled_ ? kRighted : kToppled) || strength <= 0;
  const bool isHopping = shapes_.size() == 1 && stepper_.isStepping();
  const bool isAloft = airSeconds_ > kLongestLeap + (isHopping ? stepper_.cycleSeconds() : 0);
  isStanding_ = !isToppled_ && !isAloft;
  if (!isStanding_)
    steering_.drift(body_.motion().centre, body_.motion().velocity, headingOf(turn));

  const Support wanted = isToppled_ ? getUp(turn, isTouching, clock) : stand(turn, crouch, clock);
  if (!isTouching) return {};
  const float most = kEarthGravity * strength;
  return {limited(level(wanted.force), kMostPush * most) +
              kUp * clamp(wanted.force.y, 0, kMostLift * most),
          limited(wanted.torque, kMostTorque * most * max(pace_.radius, pace_.height))};
}

// It lies dazed for a moment, then rolls over, and heaves harder the longer that takes.
Support Locomotion::getUp(quat turn, bool isTouching, const Clock& clock) {
  const RigidMotion& motion = body_.motion();
  downSeconds_ = body_.handling.isHeld ? 0 : downSeconds_ + (isTouching ? kStepSeconds : 0);
  const float seconds = downSeconds_ * tempo_ - kDazeSeconds;
  const float effort = smoothstep(0, 0.35f, seconds);
  stepper_.letGo();
  legs_.paddle(turn, clock, effort, world_.settings.strength);
  rise_ = max(0, groundUnder().height + pace_.height - motion.centre.y);

  const vec3 up = turn * kUp;
  vec3 axis = cross(up, kUp);
  // Off its back it rolls sideways, which is easier than end over end.
  const vec3 ahead = turn * kForward;
  axis += ahead * (max(0, -up.y) * (dot(axis, ahead) < 0 ? -1.0f : 1.0f));
  const float heave = mix(0.35f, 0.92f, smoothstep(0.3f, 1.5f, seconds));
  return {(kUp * (heave * world_.settings.gravity) - level(motion.velocity) * 2.0f) * effort,
          torqueFor(normalizeOr(axis, ahead) * (kRollSpeed * tempo_)) * effort};
}

Support Locomotion::stand(quat turn, float crouch, const Clock& clock) {
  const RigidMotion& motion = body_.motion();
  downSeconds_ = 0;
  if (isStanding_) {
    // Its own lunges are no shove for the steering to give way to.
    const Surge lunge = surge();
    steering_.step(motion.centre - lunge.offset, motion.velocity - lunge.velocity, headingOf(turn),
                   feetCentre(), world_);
  }
  const Course& course = steering_.course();
  const Ground ground = groundUnder();
  const float legLength =
      shapes_.empty() ? 0 : std::ranges::min(shapes_, {}, &LegShape::reach).reach;
  const float room = motion.centre.y - ground.height - pace_.height;
  if (isStanding_ && airSeconds_ == 0 && !body_.handling.isHeld) makeRoom(room);
  moveLegs(turn, !isStanding_ && room > legLength * (motion.velocity.y < -1 ? 1.2f : 0.25f), clock);

  const float haste = stepper_.haste();
  const float height = ground.height + pace_.height - legLength * crouch - pace_.crouch * haste;
  // A long body cannot lean far without lifting its hind legs off the ground.
  const vec3 lean =
      limited(course.lean, shapes_.empty() ? 0.05f : 0.16f * legLength / pace_.radius);
  const quat heading = turnAbout(kUp, course.heading);
  const float waddle = -kWaddle * haste * portable::cos(kTau * stepper_.phase());
  const vec3 sway = heading * kLeft * (shapes_.size() == 2 ? 2 * waddle : waddle / 2);
  const quat wanted = turnBetween(kUp, normalize(ground.normal + lean + sway)) * heading;
  const vec3 spin = twistOf(wanted * reversed(turn)) * (kRightingRate * tempo_);
  return {push() + kUp * lift(height),
          torqueFor(limited(spin, kRollSpeed * tempo_) + kUp * course.turnRate)};
}

// It backs away from another body, and scrambles off a perch that is `height` too high.
void Locomotion::makeRoom(float height) {
  const RigidMotion& motion = body_.motion();
  const float heading = steering_.course().heading;
  const vec3 ahead = turnAbout(kUp, heading) * kForward;
  const bool isPerched = height > kPerched * pace_.height && std::abs(motion.velocity.y) < 0.5f;
  if (body_.neighbour && !steering_.goal()) {
    const vec3 away = normalizeOr(level(motion.centre - *body_.neighbour), ahead);
    steering_.drift(motion.centre + away * (0.1f * pace_.height), away * (0.6f * pace_.speed),
                    heading);
  } else if (isPerched && !steering_.goal()) {
    steering_.drift(motion.centre, ahead * pace_.speed, heading);
  }
}

// `isFree` is for a body so high up that its feet have nothing to reach for.
void Locomotion::moveLegs(quat turn, bool isFree, const Clock& clock) {
  if (isFree || tuck_ > 0) {
    stepper_.letGo();
    legs_.paddle(turn, clock, tuck_, world_.settings.strength);
    return;
  }
  Course actual = steering_.course();
  actual.position = level(body_.motion().centre);
  actual.velocity = mix(actual.velocity, level(body_.motion().velocity), 0.5f);
  const bool isMoving =
      steering_.isBusy() || length(steering_.course().velocity) > 0.3f * pace_.speed;
  stepper_.step(actual, isMoving, clock, world_);
  legs_.follow(stepper_.feet(), turn, world_.settings.strength);
}

// The mean height and slope of the floor under the body. A ledge counts as a slope of 30 degrees.
Locomotion::Ground Locomotion::groundUnder() const {
  const vec3 centre = body_.motion().centre;
  const float reach = 0.6f * pace_.radius;
  Ground ground{world_.floorBelow(centre) / 5, vec3(0)};
  for (const vec3 side : {kLeft, -kLeft, kForward, -kForward}) {
    const float height = world_.floorBelow(centre + side * reach);
    ground.height += height / 5;
    ground.normal -= side * (height / (2 * reach));
  }
  ground.normal = normalize(limited(ground.normal, 0.58f) + kUp);
  return ground;
}

// Two parabolas: a free flight while the foot swings, and a steady thrust while it is down.
Locomotion::Heave Locomotion::hop() const {
  if (!stepper_.isStepping()) return {};
  const float gravity = min(world_.settings.gravity, kEarthGravity);
  const float flight = (1 - stepper_.duty()) * stepper_.cycleSeconds();
  const float takeOff = gravity * flight / 2;
  const float time = stepper_.phase() * stepper_.cycleSeconds();
  if (time < flight) {
    return {(takeOff - gravity * time / 2) * time, takeOff - gravity * time, -gravity};
  }
  const float down = time - flight;
  const float thrust = 2 * takeOff / (stepper_.cycleSeconds() - flight);
  return {(thrust * down / 2 - takeOff) * down, thrust * down - takeOff, thrust};
}

// Twice in a cycle, lowest just after a footfall. More legs share it out more smoothly.
Locomotion::Heave Locomotion::bounce() const {
  const float rate = 2 * kTau / stepper_.cycleSeconds();
  const float angle = 2 * kTau * (stepper_.phase() - (1 - stepper_.duty()) - 0.06f);
  const float most = kBounce * kEarthGravity * stepper_.haste() *
                     min(1, 4.5f / static_cast<float>(shapes_.size()));
  return {-most * portable::cos(angle) / square(rate), most * portable::sin(angle) / rate,
          most * portable::cos(angle)};
}

float Locomotion::lift(float height) {
  const float gravity = world_.settings.gravity;
  if (shapes_.empty()) {
    const float lunge = 0.8f + 0.2f * portable::sin(kTau * stepper_.phase());
    return stepper_.isStepping() ? gravity * kCrawlLift * lunge : 0;
  }
  const RigidMotion& motion = body_.motion();
  const Heave heave = shapes_.size() == 1 ? hop() : bounce();
  approach(rise_, 0.0f, kRisingRate * tempo_);
  float gap = height + heave.height - rise_ - motion.centre.y;
  // A belly that catches on something is carried over it; with its weight on it, it would stick.
  if (steering_.goal() && body_.isAnyTouching(static_cast<uint32_t>(rig_.tissue.blocks.size())))
    gap = max(gap, 0);
  const float slopeSpeed = -dot(groundUnder().normal, level(motion.velocity));
  return gravity + heave.acceleration + gap * kLiftStiffness * square(tempo_) +
         (heave.speed + slopeSpeed - motion.velocity.y) * kLiftDamping * tempo_;
}

// With no legs it goes in lunges.
Locomotion::Surge Locomotion::surge() const {
  if (!shapes_.empty() || !stepper_.isStepping()) return {};
  // A body that outruns its course drags the course along, and must not then lunge harder still.
  const vec3 going = steering_.course().velocity;
  const vec3 most = going * (0.7f * ramp(1.5f * pace_.speed, 1.1f * pace_.speed, length(going)));
  const float angle = kTau * stepper_.phase();
  const float rate = kTau / stepper_.cycleSeconds();
  return {most * (-portable::cos(angle) / rate), most * portable::sin(angle),
          most * (rate * portable::cos(angle) + kCrawlDrag / pace_.speed)};
}

// With no legs, at rest it leaves the holding to friction.
vec3 Locomotion::push() const {
  if (shapes_.empty() && !stepper_.isStepping()) return vec3(0);
  const Course& course = steering_.course();
  const Surge lunge = surge();
  const RigidMotion& motion = body_.motion();
  return course.acceleration + lunge.acceleration +
         level(course.position + lunge.offset - motion.centre) * (kPushStiffness * square(tempo_)) +
         level(course.velocity + lunge.velocity - motion.velocity) * (kPushDamping * tempo_);
}

vec3 Locomotion::torqueFor(vec3 wantedSpin) const {
  const RigidMotion& motion = body_.motion();
  return inverse(motion.inverseInertia)
      .direction((wantedSpin - motion.spin) * (kSpinDamping * tempo_));
}

}  // namespace hatchery
