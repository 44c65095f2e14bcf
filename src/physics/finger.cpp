#include "physics/finger.h"

#include "base/vector.h"
#include "physics/world.h"

namespace hatchery {
namespace {

// The tip closes this share of its gap in a step, which smooths the jumps between pointer events.
constexpr float kTipEagerness = 0.5f;
constexpr float kTipTopSpeed = 12;  // m/s

// Reaches and depths are in the body's own spacings, and forces in its own weights on Earth.
constexpr float kGrabReach = 1.8f;
constexpr float kGrabForce = 1.5f;
constexpr float kJabReach = 1.7f;
constexpr float kJabDepth = 0.8f;
constexpr float kJabForce = 3;
constexpr int kJabSteps = 7;
constexpr float kJabShove = 1.2f;  // m/s^2 on the whole body, for a tap

constexpr float kGripRate = 60;        // 1/s
constexpr float kMostGripPull = 1500;  // m/s^2; more would tear a light limb off its springs

// Flesh that is pulled as hard as it can be lags behind the tip. The whole body is then carried
// after it, so that it can be flung and yet never stretches without bound.
constexpr float kCarryStiffness = 220;  // 1/s^2
constexpr float kCarryDamping = 18;     // 1/s
constexpr float kMostCarry = 80;        // m/s^2

constexpr float kPropRate = 20;  // 1/s

}  // namespace

Finger::Finger(Body& body, uint32_t particle, vec3 point)
    : body_(&body), tip_(point), target_(point) {
  takeFlesh(particle, kGrabReach * body.spacing());
  body.handling = {true, body.handling.touches + 1, body.position(particle), 1};
}

Finger::Finger(Prop& prop, vec3 point) : prop_(&prop), tip_(point), target_(point) {
  grips_[0].offset = prop.position - point;
}

Finger Finger::jabbing(Body& body, uint32_t particle, vec3 direction, float force) {
  Finger finger;
  finger.body_ = &body;
  finger.tip_ = body.position(particle);
  finger.target_ = finger.tip_ + direction * (kJabDepth * body.spacing() * std::sqrt(force));
  finger.jabStepsLeft_ = kJabSteps;
  finger.shove_ = direction * (kJabShove * force);
  finger.takeFlesh(particle, kJabReach * body.spacing());
  body.handling = {body.handling.isHeld, body.handling.touches + 1, finger.tip_, force};
  return finger;
}

void Finger::takeFlesh(uint32_t particle, float reach) {
  const vec3 middle = body_->position(particle);
  grips_[gripCount_++] = {particle, middle - tip_, 1};
  float sum = 1;
  for (uint32_t i = 0; i < body_->size() && gripCount_ < kMostGrips; ++i) {
    const float distance = length(body_->position(i) - middle);
    if (i == particle || distance >= reach) continue;
    grips_[gripCount_] = {i, body_->position(i) - tip_, 1 - square(distance / reach)};
    sum += grips_[gripCount_++].share;
  }
  for (Grip& grip : std::span(grips_).first(gripCount_)) grip.share /= sum;
}

void Finger::act() {
  if (isIdle()) return;
  const vec3 velocity = limited((target_ - tip_) * (kTipEagerness / kStepSeconds), kTipTopSpeed);
  if (prop_ != nullptr) {
    carryProp(velocity);
  } else if (jabStepsLeft_ > 0) {
    // Mostly internal, so that a jab dents the flesh more than it moves the body.
    pullFlesh(velocity, kJabForce, true);
    body_->accelerate(shove_);
    if (--jabStepsLeft_ == 0) body_ = nullptr;
  } else {
    pullFlesh(velocity, kGrabForce, false);
    carryFlesh(velocity);
    body_->handling.isHeld = true;
    body_->handling.point = tip_;
  }
  tip_ += velocity * kStepSeconds;
}

// The edge of the patch is pulled less hard than its middle, and a jab also moves it less far.
void Finger::pullFlesh(vec3 velocity, float weights, bool isInternal) {
  const float force = weights * kEarthGravity * body_->mass();
  for (Grip& grip : std::span(grips_).first(gripCount_)) {
    const vec3 own = isInternal ? velocity * (grip.share / grips_[0].share) : velocity;
    const float limit = force * grip.share * body_->particle(grip.particle).inverseMass;
    body_->pull(
        {grip.particle, tip_ + grip.offset, own, kGripRate, min(limit, kMostGripPull), isInternal});
    grip.offset += (own - velocity) * kStepSeconds;
  }
}

void Finger::carryFlesh(vec3 velocity) {
  const vec3 lag = tip_ + grips_[0].offset - body_->position(grips_[0].particle);
  const float tautness = smoothstep(0, 1, length(lag) / (body_->spacing() + 0.01f));
  const vec3 carry = lag * kCarryStiffness + (velocity - body_->motion().velocity) * kCarryDamping;
  body_->accelerate(limited(carry * tautness, kMostCarry));
}

void Finger::carryProp(vec3 velocity) {
  const vec3 wanted = velocity + (tip_ + grips_[0].offset - prop_->position) * kPropRate;
  prop_->velocity +=
      limited(limited(wanted, kTipTopSpeed) - prop_->velocity, 2 * kMostCarry * kStepSeconds);
  prop_->spin *= 1 - kStepSeconds * kPropRate / 4;
}

}  // namespace hatchery
