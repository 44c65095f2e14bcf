#include "physics/finger.h"

#include <bit>
#include <utility>

#include "base/edition.h"
#include "base/vector.h"
#include "physics/world.h"

namespace hatchery {
namespace {

// The tip closes this share of its gap in a step, which smooths the jumps between pointer events.
constexpr float kTipEagerness = 0.5f;

// In m/s, for flesh whose spacing is kUsualSpacing. They grow with the square root of its size.
constexpr float kUsualSpacing = 0.16f;
constexpr float kTipTopSpeed = 14;
constexpr float kSlowestFlick = 1.5f;
constexpr float kFullFlick = 3.5f;
constexpr float kFastestThrow = 7.5f;

constexpr float kFlickRate =
    14;  // 1/s: a flick is the tip's velocity over about a tenth of a second

// Reaches and depths are in the body's own spacings, and forces in its own weights on Earth.
constexpr float kGrabReach = 2.4f;
constexpr float kGrabForce = 1.05f;
constexpr float kJabReach = 2.1f;
constexpr float kJabDepth = 1.25f;
constexpr float kJabForce = 4;
constexpr int kJabSteps = 6;
constexpr float kSquashDepth = 1;  // beyond the dent
constexpr float kSquashReach = 4.5f;
constexpr float kSquashRate = 130;   // 1/s^2, at kUsualSpacing
constexpr float kFarSquash = 0.5f;   // as a share of the near side's
constexpr float kBraceFade = 0.33f;  // the nearness below which a brace weakens

constexpr float kJabShove = 2.2f;  // m/s^2 on the whole body, for a tap

constexpr float kGripRate = 60;        // 1/s
constexpr float kMostGripPull = 1500;  // m/s^2; more would tear a light limb off its springs

// Flesh that is pulled as hard as it can be lags behind the tip. The whole body is then carried
// after it, so that it can be flung and yet never stretches without bound.
constexpr float kCarryStiffness = 220;  // 1/s^2
constexpr float kCarryDamping = 18;     // 1/s
constexpr float kMostCarry = 80;        // m/s^2

constexpr float kPropRate = 20;  // 1/s

// A full jab would drive a small lump before it instead of denting it. So it is scaled to how many
// half spacings of flesh lie behind the place.
float jabScale(const Body& body, uint32_t particle, vec3 direction) {
  constexpr float kFullThickness = 12;
  constexpr float kLeastScale = 0.45f;
  const float toHalves = 2 / (body.spacing() + 1e-6f);
  uint32_t filled = 0;  // a bit for each
  for (uint32_t i = 0; i < body.size(); ++i) {
    const vec3 offset = (body.position(i) - body.position(particle)) * toHalves;
    const float along = dot(offset, direction);
    if (along < 0 || along > kFullThickness || length(reject(offset, direction)) > 1.5f) continue;
    filled |= 3U << static_cast<int>(along);
  }
  const auto thickness = static_cast<float>(std::countr_one(filled) - 1);
  return clamp(square(thickness / kFullThickness), kLeastScale, 1);
}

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
  const float unit = body.spacing() * jabScale(body, particle, direction);
  Finger finger;
  finger.body_ = &body;
  finger.tip_ = body.position(particle);
  finger.target_ = finger.tip_ + direction * (kJabDepth * unit * std::sqrt(force));
  finger.jabStepsLeft_ = kJabSteps;
  finger.jab_ = direction * force;
  finger.takeFlesh(particle, kJabReach * unit);
  body.handling = {body.handling.isHeld, body.handling.touches + 1, finger.tip_, force};
  finger.touch_ = body.handling.touches;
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

void Finger::handOver(Body& successor) {
  const Body& earlier = *std::exchange(body_, &successor);
  if (successor.size() == earlier.size()) return;
  // A held body hangs askew, so flesh is matched by where it lies at rest.
  const bool isFlesh = grips_[0].particle < earlier.restFlesh().size();
  const auto placeOf = [&](const Body& body, uint32_t i) {
    return isFlesh ? body.restFlesh()[i] : body.position(i) - body.motion().centre;
  };
  const vec3 like = placeOf(earlier, grips_[0].particle);
  uint32_t nearest = 0;
  for (uint32_t i = 1; i < (isFlesh ? successor.restFlesh().size() : successor.size()); ++i) {
    if (length(placeOf(successor, i) - like) < length(placeOf(successor, nearest) - like))
      nearest = i;
  }
  // The grips are measured from the tip, so the flesh is taken with the tip on it.
  const vec3 tip = std::exchange(tip_, successor.position(nearest));
  gripCount_ = 0;
  takeFlesh(nearest, kGrabReach * successor.spacing());
  tip_ = tip;
}

void Finger::act() {
  if (isIdle()) return;
  const vec3 velocity =
      limited((target_ - tip_) * (kTipEagerness / kStepSeconds), kTipTopSpeed * speedScale());
  flick_ = mix(flick_, velocity, kFlickRate * kStepSeconds);
  if (!kIsPlayer && prop_ != nullptr) {
    carryProp(velocity);
  } else if (jabStepsLeft_ > 0) {
    // Mostly internal, so that a jab dents the flesh more than it moves the body.
    pullFlesh(velocity, kJabForce, true);
    squash();
    if (--jabStepsLeft_ == 0) body_ = nullptr;
  } else {
    pullFlesh(velocity, kGrabForce * body_->grip, false);
    carryFlesh(velocity);
    body_->handling.isHeld = true;
    body_->handling.point = tip_;
  }
  tip_ += velocity * kStepSeconds;
}

// A body on stretched flesh lags or overtakes a flick, so it is given the flick's own speed.
void Finger::letGo() {
  if (body_ != nullptr) {
    const float speed = length(flick_) / speedScale();
    const vec3 direction = normalizeOr(flick_, kUp);
    const float lacking =
        min(speed, kFastestThrow) * speedScale() - dot(body_->motion().velocity, direction);
    body_->kick(direction * (lacking * smoothstep(kSlowestFlick, kFullFlick, speed)));
  }
  *this = {};
}

float Finger::speedScale() const {
  return body_ != nullptr ? std::sqrt(max(body_->spacing() / kUsualSpacing, 0.25f)) : 1;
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

// A dent alone would only ripple away. Flattening the whole lump under it, so that it bulges at the
// sides, is what sets it wobbling. The flesh beyond the dent is braced meanwhile, or a thin lump
// among thick ones, which jabScale cannot tell from them, would be driven along whole.
void Finger::squash() {
  const vec3 axis = normalize(jab_);
  const vec3 centre = target_ + axis * (kSquashDepth * body_->spacing());
  const float reach = kSquashReach * body_->spacing();
  const float rate = kSquashRate * std::sqrt(length(jab_)) / square(speedScale());
  // A brace stops flesh within a step, so two at once would overshoot. Only the latest jab has one.
  const float braceRate = touch_ == body_->handling.touches ? 1 / kStepSeconds : 0;
  vec3 force(0);
  for (uint32_t i = 0; i < body_->size(); ++i) {
    const vec3 arm = body_->position(i) - centre;
    const float nearness = 1 - dot(arm, arm) / square(reach + 1e-6f);
    if (nearness <= 0) continue;
    const float along = dot(arm, axis);
    const vec3 flattening =
        reject(arm, axis) * 0.5f - axis * (along * (along > 0 ? kFarSquash : 1));
    const float drift = dot(body_->velocity(i) - body_->motion().velocity, axis);
    const float braced =
        smoothstep(-1, 0, along / (body_->spacing() + 1e-6f)) * min(nearness / kBraceFade, 1.0f);
    const vec3 push = flattening * (rate * nearness) - axis * (drift * braceRate * braced);
    body_->accelerate(i, push);
    force += push * body_->mass(i);
  }
  body_->accelerate(jab_ * kJabShove - force / (body_->mass() + 1e-12f));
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
