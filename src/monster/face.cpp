#include "monster/face.h"

#include "motion/easing.h"
#include "motion/glances.h"

namespace hatchery {
namespace {

// In cycles a second.
constexpr float kGlanceRate = 0.55f;
constexpr float kChewRate = 0.16f;
constexpr float kTrembleRate = 6.5f;

constexpr float kStareSeconds = 1.3f;  // at the place that was poked
constexpr float kGazeRate = 20;        // 1/s
constexpr float kLidRate = 35;
constexpr float kJawStiffness = 420;  // 1/s^2
constexpr float kJawDamping = 22;     // 1/s

}  // namespace

Look mix(const Look& from, const Look& to, float share) {
  return {mix(from.gaze, to.gaze, share), mix(from.lids, to.lids, share),
          mix(from.jaw, to.jaw, share)};
}

Face::Face(uint64_t variation, float scale, vec3 viewer)
    : variation_(variation),
      scale_(scale),
      viewer_(normalizeOr(viewer + kForward * 0.3f, kForward) * (5 * scale)),
      look_{viewer_},
      before_(look_) {}

void Face::step(const Stimulus& stimulus, const Clock& clock) {
  const Handling& handling = stimulus.handling;
  before_ = look_;
  sinceTouch_ = handling.touches != touches_ ? 0 : sinceTouch_ + kStepSeconds;
  touches_ = handling.touches;
  const bool isPanicked = handling.isHeld || stimulus.isInTrouble;
  const float yelp = bump(0.2f, 0.4f, sinceTouch_);
  const float wince = bump(0.1f, 0.2f, sinceTouch_);
  flinch_ = handling.isHeld ? 0 : bump(0.38f, 0.3f, sinceTouch_) * handling.force;
  approach(alarm_, isPanicked ? 1 : yelp, isPanicked || yelp > alarm_ ? 14.0f : 1.8f);

  const bool isStaring = handling.isHeld || sinceTouch_ < kStareSeconds;
  approach(
      look_.gaze,
      isStaring ? handling.point : stimulus.interest.value_or(idleGaze(clock, stimulus.liveliness)),
      kGazeRate);

  approach(look_.lids,
           mix(-0.3f * alarm_, 1.0f,
               max(0.9f * wince, idleBlink(clock, variation_) * stimulus.liveliness)),
           kLidRate);

  const float scream = isPanicked ? 0.85f + 0.15f * clock.wave(kTrembleRate) : yelp;
  // It snaps its jaws shut once the yelp is over.
  const float snap = isPanicked ? 0 : bump(0.72f, 0.25f, sinceTouch_);
  const Action& action = stimulus.action;
  const float idle = idleJaw(clock) * stimulus.liveliness * (1 - action.effort()) + action.jaw;
  const float jaw = mix(mix(idle, 1.0f, scream), -1.0f, snap);
  jawSpeed_ += ((jaw - look_.jaw) * kJawStiffness - jawSpeed_ * kJawDamping) * kStepSeconds;
  look_.jaw = clamp(look_.jaw + jawSpeed_ * kStepSeconds, -1, 1.2f);
}

// Mostly at the viewer, with now and then a glance well to one side.
vec3 Face::idleGaze(const Clock& clock, float liveliness) const {
  return viewer_ + vec3(idleGlance(clock, kGlanceRate, variation_), 0) * (5 * scale_ * liveliness);
}

// It pants, and every so often smacks its jaws a few times.
float Face::idleJaw(const Clock& clock) const {
  const float chewing = bump(0.6f, 0.16f, clock.cycle(kChewRate).phase);
  return mix(-0.12f + 0.12f * clock.wave(0.4f), -0.65f + 0.35f * clock.wave(2.4f), chewing);
}

}  // namespace hatchery
