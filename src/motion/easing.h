#pragma once
#include "base/math.h"
#include "physics/world.h"

namespace hatchery {

// One step of an exponential approach; `rate` is in 1/s.
template <class T>
void approach(T& value, const T& goal, float rate) {
  value = mix(value, goal, saturate(rate * kStepSeconds));
}

// The same angle, in radians from -pi to pi.
inline float wrapped(float angle) { return angle - kTau * std::floor(angle / kTau + 0.5f); }

// Radians from +Z towards +X.
inline float headingOf(vec3 direction) { return portable::atan2(direction.x, direction.z); }

}  // namespace hatchery
