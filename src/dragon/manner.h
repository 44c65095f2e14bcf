#pragma once
#include "dragon/anatomy.h"
#include "motion/acting.h"
#include "motion/clock.h"

// What a dragon adds to the bare curl of its posture or its track.
namespace hatchery::dragon {

// A wave down the spine, a sway of the neck and a restless tail. `amount` runs from 0 to 1.
void addIdling(const DragonAnatomy& anatomy, const Clock& clock, float amount, Curl& curl);

// Turns each head by this much yaw and pitch, and the necks part of the way.
void addLook(const DragonAnatomy& anatomy, vec2 look, Curl& curl);

// Tips the body back by `angle`, about its hips if it stands on them.
void addRearing(const DragonAnatomy& anatomy, float angle, Curl& curl);

void addAction(const DragonAnatomy& anatomy, const Action& action, Curl& curl);

// Grows the spine from the shoulders. `posed` is 1 for the bones of the posture, 0 for even ones.
void traceSpine(const DragonAnatomy& anatomy, Curl& curl, float posed, SpinePose& spine);

// Throws the body after a bite or a lunge, until the first mouth is on the target.
void addThrust(const DragonAnatomy& anatomy, const Action& action, SpinePose& spine);

// The yaw and pitch of a direction, as nearly as a neck on shoulders that face `yaw` can turn to
// it. It gives up on what is behind, so that it never winds round itself.
[[nodiscard]] vec2 bearingOf(vec3 direction, float yaw);

}  // namespace hatchery::dragon
