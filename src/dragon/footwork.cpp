#include "dragon/footwork.h"

#include <algorithm>

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

constexpr float kStride = 1.45f;  // leg lengths in one cycle, at a run

}  // namespace

Pace paceOf(const DragonAnatomy& anatomy) {
  const float tempo = anatomy.temperament.tempo;
  const float legLength = max(anatomy.makeup.legLength, 0.01f);
  const float speed =
      anatomy.makeup.travel == Travel::Runs ? anatomy.temperament.speed : 2.2f * legLength * tempo;
  return {.speed = speed, .turnRate = 2 * tempo, .cycleSeconds = kStride * legLength / speed};
}

Footwork::Footwork(const DragonAnatomy& anatomy)
    : anatomy_(anatomy),
      firstFoot_(anatomy.posture.feet[0].planted > 0 ? 0 : 2),
      legs_(shapes()),
      stepper_(legs_, paceOf(anatomy)) {}

vec3 Footwork::hipOf(const Stance& stance, int foot) const {
  const Joint& hip = anatomy_.skeleton[anatomy_.joints.leg(
      static_cast<LegPair>(foot / 2), LegJoint::Hip, static_cast<Side>(foot % 2))];
  return stance.spine.points[hip.parent] +
         stance.spine.turns[hip.parent] * (hip.position - anatomy_.skeleton[hip.parent].position);
}

std::vector<LegShape> Footwork::shapes() const {
  std::vector<LegShape> legs;
  for (int foot = firstFoot_; foot < 4 && anatomy_.posture.feet[foot].planted > 0; ++foot) {
    const vec3 hip = hipOf(anatomy_.posture, foot);
    const vec3 home = anatomy_.posture.feet[foot].point;
    legs.push_back({hip, home, 1.2f * max(anatomy_.makeup.legLength, length(hip - home))});
  }
  return legs;
}

int Footwork::step(const Journey& journey, const Clock& clock, const World& world, Stance& stance) {
  if (legs_.empty()) return 0;
  const Makeup& makeup = anatomy_.makeup;
  const bool isWalking = journey.isResting() || makeup.travel == Travel::Runs;
  Course course{.position = journey.place(), .heading = journey.heading()};
  if (!journey.isResting() && isWalking) {
    // As if the posture stood wherever the middle of the trunk now is.
    const auto middle =
        static_cast<int>(makeup.trunkLength / makeup.backLength * kTrunkStations / 2);
    course.heading = journey.curl().angles[middle].x - makeup.posture.angles[middle].x;
    course.position = level(stance.spine.points[middle] -
                            turnAbout(kUp, course.heading) * anatomy_.posture.spine.points[middle]);
  }
  const bool wasWalking = course_.has_value();
  if (wasWalking) {
    course.velocity = (course.position - course_->position) / kStepSeconds;
    course.turnRate = wrapped(course.heading - course_->heading) / kStepSeconds;
  }
  course_ = isWalking ? std::optional(course) : std::nullopt;

  const quat facing = turnAbout(kUp, course.heading);
  const std::span<Foot> feet = stepper_.feet();
  for (size_t leg = 0; leg < legs_.size(); ++leg) {
    if (!wasWalking || !isWalking)
      feet[leg] = {.target = course.position + facing * legs_[leg].ankle,
                   .heading = course.heading};
    feet[leg].hip = course.position + facing * legs_[leg].hip;
    feet[leg].ankle = feet[leg].target;
    feet[leg].isTouching = true;
  }
  const auto landings = std::ranges::count(feet, Foot::State::Loose, &Foot::state);
  if (isWalking) stepper_.step(course, journey.isUnderWay(), clock, world);
  const float footed = isWalking ? 1
                                 : max(smoothstep(1.1f, 0.8f, journey.sinceLeaving()) *
                                           (journey.sinceStopping() < -10 ? 1 : 0),
                                       smoothstep(-0.7f, -0.35f, journey.sinceStopping()));
  for (size_t leg = 0; leg < legs_.size(); ++leg) {
    const size_t foot = firstFoot_ + leg;
    stance.feet[foot] = {feet[leg].target, feet[leg].heading + anatomy_.posture.feet[foot].heading,
                         footed};
    stance.feet[foot].point.y = max(feet[leg].target.y, legs_[leg].ankle.y);
  }
  return static_cast<int>(landings);
}

void Footwork::letGoOfStrained(Stance& stance) const {
  for (size_t leg = 0; leg < legs_.size(); ++leg) {
    const int foot = firstFoot_ + static_cast<int>(leg);
    Foothold& hold = stance.feet[foot];
    hold.planted *=
        smoothstep(1.7f, 1.02f, length(hipOf(stance, foot) - hold.point) / legs_[leg].reach);
  }
}

float Footwork::bob() const {
  return stepper_.isStepping() ? portable::sin(2 * kTau * stepper_.phase()) : 0;
}

}  // namespace hatchery::dragon
