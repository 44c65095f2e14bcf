#include "physics/props.h"

#include "base/vector.h"
#include "physics/contact.h"
#include "physics/world.h"

namespace hatchery {
namespace {

constexpr size_t kMostTouches = 8192;
constexpr float kFriction = 0.8f;
constexpr float kSmartingSpeed = 3;        // m/s: a prop that hits flesh this fast counts as a poke
constexpr float kBallBounce = 0.5f;        // the share of its speed that a ball keeps
constexpr float kLeastBounceSpeed = 0.8f;  // m/s
constexpr float kRollingDrag = 3;          // 1/s, on the spin of a prop that is on the ground

// Inertia is taken to be the same about every axis, which is exact for balls and cubes. In m^2.
float gyration(const Prop& prop) {
  return prop.shape == PropShape::Ball ? 0.4f * square(prop.halfSize.x)
                                       : 2.0f / 9 * dot(prop.halfSize, prop.halfSize);
}

// How far a unit impulse along `direction` at `point` moves that point.
float giveAt(const Prop& prop, vec3 point, vec3 direction) {
  if (prop.mass == 0) return 0;
  const vec3 lever = cross(point - prop.position, direction);
  return (1 + dot(lever, lever) / gyration(prop)) / prop.mass;
}

vec3 velocityAt(const Prop& prop, vec3 point) {
  return prop.velocity + cross(prop.spin, point - prop.position);
}

}  // namespace

Props::Props(float substepSeconds) : substepSeconds_(substepSeconds) {
  props_.reserve(kMostProps);
  atStepStart_.reserve(kMostProps);
  touches_.reserve(kMostTouches);
}

int Props::add(const Prop& prop) {
  if (props_.size() < kMostProps) {
    props_.push_back(prop);
    atStepStart_.push_back(prop);
    return static_cast<int>(props_.size()) - 1;
  }
  for (int tries = 0; tries < kMostProps; ++tries) {
    lastReplaced_ = (lastReplaced_ + 1) % kMostProps;
    if (props_[lastReplaced_].mass > 0) break;
  }
  props_[lastReplaced_] = prop;
  atStepStart_[lastReplaced_] = prop;
  return lastReplaced_;
}

void Props::clear() {
  props_.clear();
  atStepStart_.clear();
  lastReplaced_ = -1;
}

Affine Props::pose(int index, float share) const {
  const Prop& from = atStepStart_[index];
  const Prop& to = props_[index];
  return placed(mix(from.position, to.position, share), blend(from.turn, to.turn, share));
}

void Props::start(std::span<const std::unique_ptr<Body>> bodies) {
  atStepStart_ = props_;
  touches_.clear();
  for (const std::unique_ptr<Body>& body : bodies) {
    for (int prop = 0; prop < static_cast<int>(props_.size()); ++prop) findTouches(*body, prop);
  }
}

void Props::findTouches(Body& body, int index) {
  const Prop& prop = props_[index];
  const float reach = reachOf(prop);
  const float speed = length(prop.velocity - body.motion().velocity) + length(prop.spin) * reach;
  const float margin = body.spacing() * 0.5f + speed * kStepSeconds;
  for (uint32_t i = 0; i < body.size() && touches_.size() < kMostTouches; ++i) {
    const vec3 offset = body.position(i) - prop.position;
    const float near = margin + body.radius(i);
    if (dot(offset, offset) > square(reach + near) || body.mass(i) == 0) continue;
    if (clearance(prop, body.position(i)).distance < near) touches_.push_back({&body, i, index});
  }
}

void Props::move(float gravity) {
  for (Prop& prop : props_) {
    if (prop.mass == 0) continue;
    prop.velocity.y -= gravity * substepSeconds_;
    prop.position += prop.velocity * substepSeconds_;
    prop.turn = twisted(prop.turn, prop.spin * substepSeconds_);
  }
}

void Props::collide() {
  for (const Touch& touch : touches_) collideWithFlesh(touch);
  for (Prop& prop : props_) {
    if (prop.mass == 0) continue;
    if (prop.shape == PropShape::Ball) {
      collideProbe(prop, prop.position, prop.halfSize.x);
      continue;
    }
    // The corners and the middles of the edges and faces.
    for (int i = 0; i < 27; ++i) {
      const vec3 side(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
      collideProbe(prop, prop.position + prop.turn * (side * prop.halfSize), 0);
    }
  }
}

// For the length of one contact, the particle is a ball that cannot spin.
void Props::collideWithFlesh(const Touch& touch) {
  Body& body = *touch.body;
  const vec3 position = body.position(touch.particle);
  Clearance overlap = clearance(props_[touch.prop], position);
  overlap.distance -= body.radius(touch.particle);
  if (overlap.distance >= 0) return;
  Prop particle{.mass = body.mass(touch.particle),
                .position = position,
                .velocity = body.velocity(touch.particle)};
  if (dot(props_[touch.prop].velocity, overlap.normal) > kSmartingSpeed) {
    body.handling = {body.handling.isHeld, body.handling.touches + 1, position, 1};
  }
  press(particle, props_[touch.prop], position, overlap, 0);
  body.particle(touch.particle).position = particle.position;
  body.noteTouch(touch.particle);
}

void Props::collideProbe(Prop& prop, vec3 probe, float radius) {
  const float bounce = radius > 0 ? kBallBounce : 0;
  Prop ground;
  if (press(prop, ground, probe - kUp * radius, {probe.y - radius, kUp}, bounce)) {
    prop.spin *= 1 - kRollingDrag * substepSeconds_;
  }
  for (Prop& other : props_) {
    const vec3 offset = probe - other.position;
    if (&other == &prop || dot(offset, offset) > square(reachOf(other) + radius)) continue;
    Clearance overlap = clearance(other, probe);
    overlap.distance -= radius;
    press(prop, other, probe - overlap.normal * radius, overlap, bounce);
  }
}

// Pushes `a` out of `b`, with friction. True if they touched.
bool Props::press(Prop& a, Prop& b, vec3 point, Clearance overlap, float bounce) const {
  if (overlap.distance >= 0) return false;
  const vec3 normal = overlap.normal;
  const vec3 moved = (velocityAt(a, point) - velocityAt(b, point)) * substepSeconds_;
  const float parting = dot(moved, normal);
  float push = contactPush(-overlap.distance, parting, substepSeconds_);
  if (bounce > 0 && parting < -kLeastBounceSpeed * substepSeconds_) push = -parting * (1 + bounce);
  if (push <= 0) return true;
  const float pressure = push / (giveAt(a, point, normal) + giveAt(b, point, normal));
  const vec3 slip = reject(moved, normal);
  const vec3 along = normalizeOr(slip, normal);
  const vec3 grip =
      limited(slip / (giveAt(a, point, along) + giveAt(b, point, along)), pressure * kFriction);
  nudge(a, point, normal * pressure - grip);
  nudge(b, point, grip - normal * pressure);
  return true;
}

void Props::nudge(Prop& prop, vec3 point, vec3 impulse) const {
  if (prop.mass == 0) return;
  const vec3 shift = impulse / prop.mass;
  const vec3 twist = cross(point - prop.position, shift) / gyration(prop);
  prop.position += shift;
  prop.velocity += shift / substepSeconds_;
  prop.turn = twisted(prop.turn, twist);
  prop.spin += twist / substepSeconds_;
}

}  // namespace hatchery
