#include "motion/stepping.h"

#include <algorithm>

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// In leg lengths.
constexpr float kLift = 0.18f;
constexpr float kCrouch = 0.1f;         // at speed, which lengthens the stride
constexpr float kIdleTolerance = 0.2f;  // how far from home a foot may stay
constexpr float kTidyTolerance = 0.04f;
constexpr float kLongestStance = 0.93f;  // hip to ankle, where a foot lands
constexpr float kStrained = 0.96f;
constexpr float kTorn = 0.995f;
constexpr float kDislodged = 0.1f;
constexpr float kPress = 0.006f;  // a foot aims this far into the floor, to be sure of meeting it

constexpr float kFroudeSpeed = 0.58f;  // of sqrt(g R): a brisk walk
constexpr float kLiftWindow = 0.12f;   // of a cycle
constexpr float kCommitted = 0.8f;     // of a swing, after which the landing place is fixed
constexpr float kLateLanding = 1.4f;   // swings, after which a foot has missed the floor
constexpr float kSlowestCycle = 1.2f;  // of the quickest

// The cycle stops and starts here, where the first leg is in mid-stance.
constexpr float kRestPhase = 0.75f;

constexpr float kStride = 1.35f;  // of the room that a foot has ahead of it; the rest is a margin

// At speed, feet that stand splayed fore and aft gather in under their hips, which gives them room
// for a longer stride. Many legs do so less, or they would tread on each other.
vec3 gatheringOf(std::span<const LegShape> legs, const LegShape& leg) {
  float meanSplay = 0;
  for (const LegShape& each : legs) meanSplay += each.ankle.z - each.hip.z;
  meanSplay /= static_cast<float>(legs.size());
  return kForward * ((meanSplay - (leg.ankle.z - leg.hip.z)) * (legs.size() > 6 ? 0.4f : 0.75f));
}

// In metres, for the most cramped of some legs.
struct Room {
  float reach = 1e9f;
  float around = 1e9f;  // how far its foot can be from home in any direction
  float ahead = 1e9f;   // and fore or aft, once gathered
  float spread = 0;     // how far the outermost foot is from the middle
};

Room roomOf(std::span<const LegShape> legs) {
  Room room;
  for (const LegShape& leg : legs) {
    const vec3 span = leg.ankle - leg.hip;
    const float squared = max(0, square(kLongestStance * leg.reach) - square(span.y));
    const float around = max(std::sqrt(squared) - length(level(span)), 0.2f * leg.reach);
    const float crouched =
        square(kLongestStance * leg.reach) - square(span.y + kCrouch * leg.reach);
    const float ahead =
        std::sqrt(max(0, crouched - square(span.x))) - std::abs(span.z + gatheringOf(legs, leg).z);
    room = {min(room.reach, leg.reach), min(room.around, around),
            min(room.ahead, clamp(ahead, around, 2 * around)),
            max(room.spread, length(level(leg.ankle)))};
  }
  return room;
}

}  // namespace

Pace paceOf(std::span<const LegShape> legs, float height, float radius) {
  if (legs.empty()) {
    const float speed = 0.62f * std::sqrt(radius);
    return {speed, 0.9f * speed / radius, height, 0.3f * height, radius, 0, std::sqrt(radius)};
  }
  const auto count = static_cast<int>(legs.size());
  const Room room = roomOf(legs);
  const float duty = Gait{count, 1}.duty();
  // In seconds for a leg of 1 m. A hop hangs in the air, and many legs scuttle.
  const float swing = count == 1 ? 0.37f : mix(0.26f, 0.19f, ramp(4, 8, static_cast<float>(count)));
  const float quickest = clamp(swing * std::sqrt(room.reach), 0.125f, 0.37f) / (1 - duty);
  const float stride = kStride * room.ahead;
  const float speed =
      min(kFroudeSpeed * std::sqrt(kEarthGravity * room.reach), stride / (duty * quickest));
  return {.speed = speed,
          .turnRate =
              min(kStride * room.around / (duty * quickest) / max(room.spread, 0.3f * radius), 2),
          .height = height,
          .stepHeight = 0.3f * room.reach,
          .radius = radius,
          .footShift = count > 1 ? 0.4f * room.around : 0,
          .cycleSeconds = count > 1 ? min(stride / (duty * speed), 1.3f * quickest) : quickest,
          .crouch = count > 1 ? kCrouch * room.reach : 0};
}

Stepper::Stepper(std::vector<LegShape> legs, const Pace& pace)
    : legs_(std::move(legs)),
      pace_(pace),
      feet_(legs_.size()),
      gait_{static_cast<int>(legs_.size())},
      phase_(kRestPhase),
      cycleSeconds_(pace.cycleSeconds) {}

void Stepper::letGo() {
  for (Foot& foot : feet_) {
    foot.state = Foot::State::Loose;
    foot.progress = 0;
  }
  isStepping_ = false;
  phase_ = kRestPhase;
}

void Stepper::step(const Course& course, bool isUnderWay, const Clock& clock, const World& world) {
  const float tolerance = isStepping_ ? kTidyTolerance : kIdleTolerance;
  bool isUntidy = false;
  for (int leg = 0; leg < gait_.legs; ++leg) {
    const float error = length(level(feet_[leg].target - homeOf(leg, course, 0)));
    isUntidy |=
        feet_[leg].state == Foot::State::Planted && error > 2 * tolerance * legs_[leg].reach;
  }
  advanceCycle(course, isUnderWay || isUntidy, clock);

  for (int leg = 0; leg < gait_.legs; ++leg) {
    Foot& foot = feet_[leg];
    if (foot.state == Foot::State::Loose && foot.isTouching) {
      foot.state = Foot::State::Planted;
      foot.target = foot.ankle - kUp * (kPress * legs_[leg].reach);
    }
    // A foot that missed its landing takes another step. Chasing its home, it would skim the floor.
    const bool hasMissed = foot.state == Foot::State::Loose && foot.progress >= kLateLanding &&
                           isStepping_ && gait_.legs > 1;
    if (hasMissed ||
        (foot.state == Foot::State::Planted && shouldLift(leg, course, kTidyTolerance))) {
      foot.state = Foot::State::Swinging;
      foot.liftOff = foot.ankle;
      foot.progress = 0;
      foot.swingSeconds = (1 - gait_.duty()) * cycleSeconds_;
    }
    if (foot.state == Foot::State::Swinging) {
      swing(leg, course, world);
    } else if (foot.state == Foot::State::Loose && foot.progress >= 1 &&
               foot.progress < kLateLanding) {
      foot.progress += kStepSeconds / foot.swingSeconds;  // it keeps its aim, or it would scuff
    } else if (foot.state == Foot::State::Loose) {
      foot.progress = 0;
      foot.target = landingOf(leg, course, 0, world);
      foot.heading = course.heading;
    }
  }
}

void Stepper::advanceCycle(const Course& course, bool isWanted, const Clock& clock) {
  const float haste =
      length(course.velocity) / pace_.speed + std::abs(course.turnRate) / pace_.turnRate;
  approach(gait_.haste, saturate(haste), 4.0f);
  // A hop keeps its time, which gravity sets; a stagger is quicker than any walk.
  const float slowness = gait_.legs < 2 ? 1 : clamp(1 / max(haste, 0.01f), 0.7f, kSlowestCycle);
  cycleSeconds_ = 1 / clock.rounded(1 / (pace_.cycleSeconds * slowness));
  isStepping_ |= isWanted;
  if (!isStepping_) return;
  const float advance = kStepSeconds / cycleSeconds_;
  if (!isWanted && phase_ < kRestPhase && phase_ + advance >= kRestPhase) isStepping_ = false;
  phase_ = fract(phase_ + advance);
}

// Where the foot would stand at rest, `seconds` from now.
vec3 Stepper::homeOf(int leg, const Course& course, float seconds) const {
  const quat turn = turnAbout(kUp, course.heading + course.turnRate * seconds);
  const float ahead = saturate(dot(course.velocity, turn * kForward) / pace_.speed);
  return course.position + course.velocity * seconds + course.feetOffset +
         turn * (legs_[leg].ankle + gatheringOf(legs_, legs_[leg]) * ahead);
}

// Home as it will be in mid-stance, but within reach of the hip as the foot lands in `seconds`.
vec3 Stepper::landingOf(int leg, const Course& course, float seconds, const World& world) const {
  const LegShape& shape = legs_[leg];
  const vec3 hip = feet_[leg].hip + course.velocity * seconds;
  vec3 spot = homeOf(leg, course, seconds + gait_.duty() * cycleSeconds_ / 2);
  spot.y = hip.y;
  const float drop = min(hip.y - world.floorBelow(spot) - shape.ankle.y, 0.88f * shape.reach);
  spot = hip + limited(spot - hip,
                       std::sqrt(square(kLongestStance * shape.reach) - square(max(drop, 0))));
  spot.y = world.floorBelow(spot) + shape.ankle.y - kPress * shape.reach;
  return spot;
}

bool Stepper::shouldLift(int leg, const Course& course, float tolerance) const {
  const Foot& foot = feet_[leg];
  const float reach = legs_[leg].reach;
  const float extension = length(foot.hip + course.velocity * kStepSeconds - foot.target) / reach;
  if (extension > kTorn || length(foot.ankle - foot.target) > kDislodged * reach) return true;
  const auto planted = std::ranges::count(feet_, Foot::State::Planted, &Foot::state);
  if (extension > kStrained && 2 * planted > gait_.legs && planted > 1) return true;
  if (!isStepping_ || fract(phase_ - gait_.liftPhase(leg)) > kLiftWindow) return false;
  if (gait_.legs == 1) return true;
  const vec3 error = foot.target - homeOf(leg, course, cycleSeconds_ / 2);
  return planted > 1 && length(level(error)) > tolerance * reach;
}

// The foot rises before it travels and stops before it lands, so that it never scuffs.
void Stepper::swing(int leg, const Course& course, const World& world) {
  Foot& foot = feet_[leg];
  const float left = (1 - foot.progress) * foot.swingSeconds;
  foot.progress = min(1, foot.progress + kStepSeconds / foot.swingSeconds);
  if (foot.progress < kCommitted) foot.landing = landingOf(leg, course, left, world);
  const float stride = length(foot.landing - foot.liftOff) / legs_[leg].reach;
  const float lift = kLift * legs_[leg].reach * (gait_.legs == 1 ? 1.4f : 0.5f + min(stride, 0.6f));
  const float travel = smoothstep(0.05f, 0.95f, foot.progress);
  foot.target = mix(foot.liftOff, foot.landing, travel);
  foot.target.y += lift * portable::sin(kPi * foot.progress);
  foot.heading += wrapped(course.heading + course.turnRate * 2 * left - foot.heading) *
                  min(1, 2 * kStepSeconds / left);
  if (foot.progress == 1) foot.state = Foot::State::Loose;
}

}  // namespace hatchery
