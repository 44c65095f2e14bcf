#include "motion/steering.h"

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

constexpr float kMostLean = 0.364f;  // the tangent of 20 degrees

// In 1/s. The acceleration drive's three make a loop with a damping ratio near 0.5, which
// overshoots once. The other drives' two are critically damped.
constexpr float kClosingRate = 1.5f;
constexpr float kSpeedingRate = 2.5f;
constexpr float kLeaningRate = 6;
constexpr float kDirectClosingRate = 2.2f;
constexpr float kDirectSpeedingRate = 9;

// In body heights.
constexpr float kLeash = 0.12f;
constexpr float kArrived = 0.008f;

constexpr float kHeadingLeash = 0.4f;  // radians
constexpr float kFacingEnough = 0.1f;
constexpr float kKnockedRound = 0.6f;
constexpr float kTurnClosingRate = 3.5f;
constexpr float kTurnEasingRate = 9;
constexpr float kStaggerRate = 12;
constexpr float kDetourStep = radians(15);
constexpr int kMostDetourSteps = 8;

}  // namespace

void Steering::setGoal(std::optional<vec3> goal) {
  const bool isStanding = !goal_ && length(course_.velocity) < 0.2f * pace_.speed;
  if (isStanding && pace_.footShift > 0) windUpSeconds_ = 0.85f * pace_.cycleSeconds;
  goal_ = goal ? std::optional(level(*goal)) : std::nullopt;
}

void Steering::send(const Errand& errand) {
  setGoal(errand.goal);
  errand_ = errand;
}

void Steering::drift(vec3 position, vec3 velocity, float heading) {
  course_ = {.position = level(position), .velocity = level(velocity), .heading = heading};
}

void Steering::step(vec3 position, vec3 velocity, float heading, vec3 feet, const World& world) {
  giveWay(level(position), level(velocity), heading);
  keepPoise();
  const vec3 gap = goal_ ? wayRound(*goal_ - course_.position, world) : vec3(0);
  const float speed = pace_.speed * errand_.haste * turnTowards(gap);
  const Drive drive = pace_.footShift > 0 && goal_ ? drive_ : Drive::Body;
  if (drive == Drive::Acceleration) {
    course_.acceleration = driveByAcceleration(gap, speed);
  } else {
    course_.acceleration =
        drive == Drive::Legs ? driveByLegs(gap, speed, feet - position) : driveByBody(gap, speed);
  }
  course_.velocity += course_.acceleration * kStepSeconds;
  course_.position += course_.velocity * kStepSeconds;
  windUpSeconds_ = max(0, windUpSeconds_ - kStepSeconds);
  const float near = kArrived * pace_.height;
  if (length(gap) < near && length(course_.velocity) < near * kDirectSpeedingRate &&
      std::abs(offFacing()) < kFacingEnough) {
    goal_.reset();
  }
}

void Steering::giveWay(vec3 position, vec3 velocity, float heading) {
  const vec3 stray = position - course_.position;
  if (length(stray) > kLeash * pace_.height) {
    course_.position = position - limited(stray, kLeash * pace_.height);
    approach(course_.velocity, velocity, kStaggerRate);
  }
  course_.heading =
      heading + clamp(wrapped(course_.heading - heading), -kHeadingLeash, kHeadingLeash);
}

// Knocked round, it turns back to face as it did, which is mostly at whoever did it.
void Steering::keepPoise() {
  if (goal_ || !poise_) poise_ = course_.heading;
  const float off = std::abs(wrapped(*poise_ - course_.heading));
  const bool isSteady = length(course_.velocity) < 0.1f * pace_.speed;
  isTurningBack_ = isTurningBack_ ? off > kFacingEnough : off > kKnockedRound && isSteady;
}

// Veers as little as it must to pass what it cannot climb, and keeps to one side while it does.
vec3 Steering::wayRound(vec3 gap, const World& world) {
  if (world.props().empty()) return gap;
  const vec3 straight = normalizeOr(gap, kForward);
  const float distance = min(length(gap), 3 * pace_.radius);
  for (int i = 0; i <= 2 * kMostDetourSteps; ++i) {
    const bool isOtherSide = i > kMostDetourSteps;
    const float side = isOtherSide ? -detourSide_ : detourSide_;
    const auto steps = static_cast<float>(isOtherSide ? i - kMostDetourSteps : i);
    const quat veer = turnAbout(kUp, side * steps * kDetourStep);
    if (!isWalkable(veer * straight, distance, world)) continue;
    detourSide_ = side;
    return veer * gap;
  }
  return gap;
}

// Whether the floor rises by no more than a step at a time, under the body's middle and its sides.
bool Steering::isWalkable(vec3 direction, float distance, const World& world) const {
  constexpr int kSamples = 12;
  const vec3 sky = kUp * (4 * pace_.height);
  const float stride = distance / kSamples;
  for (const float side : {0.0f, -0.6f, 0.6f}) {
    const vec3 start = course_.position + cross(kUp, direction) * (side * pace_.radius) + sky;
    float floor = world.floorBelow(start);
    for (int i = 1; i <= kSamples; ++i) {
      const float next = world.floorBelow(start + direction * (stride * static_cast<float>(i)));
      if (next - floor > max(pace_.stepHeight, 0.6f * stride)) return false;
      floor = next;
    }
  }
  return true;
}

float Steering::offFacing() const {
  if (isTurningBack_) return wrapped(*poise_ - course_.heading);
  if (!goal_ || !errand_.facing) return 0;
  return wrapped(headingOf(*errand_.facing - course_.position) - course_.heading);
}

// Gives the share of its top speed that is left for going forward. It sidles the last of the way.
float Steering::turnTowards(vec3 gap) {
  const float farness = smoothstep(0.3f * pace_.radius, pace_.radius, length(gap));
  const float error = farness > 0 ? wrapped(headingOf(gap) - course_.heading) : 0;
  const auto rateFor = [&](float angle) {
    return clamp(angle * kTurnClosingRate, -pace_.turnRate, pace_.turnRate);
  };
  const float wanted = mix(rateFor(offFacing()), rateFor(error), farness);
  approach(course_.turnRate, wanted, kTurnEasingRate);
  course_.heading += course_.turnRate * kStepSeconds;
  return mix(1.0f, mix(0.2f, 1.0f, smoothstep(1.3f, 0.2f, std::abs(error))), farness);
}

// An inverted pendulum: the body falls away from its feet at g times the tangent of its lean.
vec3 Steering::driveByAcceleration(vec3 gap, float speed) {
  const vec3 wantedVelocity = limited(gap * kClosingRate, speed);
  const vec3 wantedLean =
      limited((wantedVelocity - course_.velocity) * (kSpeedingRate / kEarthGravity), kMostLean);
  course_.feetOffset = limited(wantedLean * -pace_.height, pace_.footShift);
  approach(course_.lean, wantedLean, kLeaningRate);
  return windUpSeconds_ > 0 ? vec3(0) : course_.lean * kEarthGravity;
}

vec3 Steering::driveByLegs(vec3 gap, float speed, vec3 feetAhead) {
  course_.feetOffset = limited(gap * 0.5f, pace_.footShift);
  approach(lead_, dot(feetAhead, normalizeOr(gap, kForward)), 4 / pace_.cycleSeconds);
  const bool isNear = length(gap) < 2 * pace_.footShift;
  const float carried = isNear ? 1 : ramp(0.05f, 0.45f, lead_ / pace_.footShift);
  approach(course_.lean, course_.feetOffset * (-0.5f / pace_.height), kLeaningRate);
  return easeTowards(gap, speed * carried);
}

vec3 Steering::driveByBody(vec3 gap, float speed) {
  course_.feetOffset = limited(course_.velocity / pace_.speed, 1) * -pace_.footShift;
  approach(course_.lean, course_.feetOffset * (-0.7f / pace_.height), kLeaningRate);
  return easeTowards(gap, speed);
}

vec3 Steering::easeTowards(vec3 gap, float speed) const {
  const vec3 wantedVelocity = limited(gap * kDirectClosingRate, speed);
  // A shove is shed as hard as feet can grip; a start or a stop is gentler.
  const float most = goal_ ? 2.5f * pace_.speed : 0.6f * kEarthGravity;
  return limited((wantedVelocity - course_.velocity) * kDirectSpeedingRate, most);
}

}  // namespace hatchery
