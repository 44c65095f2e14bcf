#include "motion/hunt.h"

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

// Seconds, at a tempo of 1.
constexpr float kNoticeSeconds = 0.5f;
constexpr float kStareSeconds = 1.2f;  // further, for a stalker
constexpr float kPatience = 30;        // for getting anywhere

constexpr float kCreepingHaste = 0.4f;  // of its speed
constexpr float kSafeRanges = 2.2f;     // how far one flees
constexpr float kNearEnough = 0.06f;    // of an attack's reach

}  // namespace

void Hunt::enter(Phase phase) {
  phase_ = phase;
  seconds_ = 0;
}

// The attack that needs the least ground covered, and if it can be helped, not the last one again.
void Hunt::choose(const Temperament& temperament, float distance) {
  const bool isWary = temperament.strategy >= Strategy::KeepsDistance;
  const Act last = attack_.act;
  attack_ = temperament.attacks.back();
  if (isWary) return;
  // A charge runs in close whatever the distance.
  const float wanted = temperament.strategy == Strategy::Charges ? 0 : distance;
  const auto cost = [&](const Attack& attack) {
    return std::abs(attack.reach - wanted) + (attack.act == last ? temperament.range() : 0);
  };
  for (const Attack& attack : temperament.attacks) {
    if (cost(attack) < cost(attack_)) attack_ = attack;
  }
}

void Hunt::step(const Temperament& temperament, std::optional<vec3> lure, Animator& animator) {
  const std::optional<Footing> footing = animator.footing();
  if (!footing) return;
  if (lure != lure_) {
    // Nothing else would ever end a lap.
    if (phase_ == Phase::Circling && !lure) animator.send({footing->body});
    const bool keepsCircling = phase_ == Phase::Circling && lure;
    lure_ = lure;
    circled_ = 0;
    if (lure) bearing_ = headingOf(footing->body - *lure);
    enter(keepsCircling ? Phase::Circling : Phase::Noticing);
  }
  if (!lure) return;
  const vec3 away = level(footing->body - *lure);
  const float distance = length(away);
  const vec3 outward = normalizeOr(away, -kForward);
  const float range = temperament.range();
  const Strategy strategy = temperament.strategy;
  const auto standOff = [&](Phase phase, float gap, float haste) {
    const bool isThere = std::abs(gap - distance) < kNearEnough * gap;
    animator.send({*lure + outward * (isThere ? distance : gap), haste, lure});
    enter(phase);
  };
  seconds_ += kStepSeconds * temperament.tempo;
  const bool isFree = !animator.acting.isBusy();
  const bool hasArrived = isFree && (!footing->isUnderWay || seconds_ > kPatience);

  switch (phase_) {
    case Phase::Noticing:
      if (!isFree || seconds_ < kNoticeSeconds + (strategy == Strategy::Stalks ? kStareSeconds : 0))
        break;
      if (strategy != Strategy::Circles) choose(temperament, distance);
      if (strategy == Strategy::Circles) {
        circled_ = 0;
        enter(Phase::Circling);
      } else if (strategy == Strategy::Stalks && distance > attack_.reach) {
        standOff(Phase::Closing, attack_.reach, kCreepingHaste);
      } else if (strategy == Strategy::Flees && distance > (1 + kNearEnough) * range) {
        standOff(Phase::Watching, max(kSafeRanges * range, distance + range / 2), 1);
      } else {
        // One that would rather flee is cornered, and lashes out from where it stands.
        standOff(Phase::Closing, strategy == Strategy::Flees ? distance : attack_.reach, 1);
      }
      break;
    case Phase::Circling: {
      constexpr float kLookAhead = 0.8f;  // radians
      circled_ += wrapped(headingOf(outward) - bearing_);
      bearing_ = headingOf(outward);
      const float radius = max(range, 0.8f * temperament.size);
      const vec3 ahead = turnAbout(kUp, kLookAhead) * outward * (1.3f * radius);
      animator.send({*lure + ahead, 1, std::nullopt, true});
      // One that is off the ground strafes what it circles.
      const Act farthest = temperament.attacks.back().act;
      if (isFree && circled_ > 0.3f * kTau && footing->feetDown == 0 && farthest >= Act::Spit &&
          std::abs(distance - range) < 2 * kNearEnough * range) {
        animator.acting.perform(farthest, *lure);
      } else if (isFree && (circled_ > 0.85f * kTau || seconds_ > kPatience)) {
        choose(temperament, distance);
        standOff(Phase::Closing, attack_.reach, 1);
      }
      break;
    }
    case Phase::Closing:
      if (!hasArrived) break;
      animator.acting.perform(attack_.act,
                              *lure + outward * max(0, distance - 1.1f * attack_.reach));
      enter(Phase::Striking);
      break;
    case Phase::Striking:
      if (isFree && strategy == Strategy::Flees) standOff(Phase::Watching, kSafeRanges * range, 1);
      if (isFree && strategy != Strategy::Flees) enter(Phase::Noticing);
      break;
    case Phase::Watching:
      break;
  }
}

}  // namespace hatchery
