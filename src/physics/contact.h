#pragma once
#include "base/math.h"

namespace hatchery {

// How far a contact may push in one substep. It always stops an approach, but things that already
// overlap part at a walking pace instead of flying apart.
inline float contactPush(float depth, float partingSoFar, float substepSeconds) {
  constexpr float kPartingSpeed = 1.5f;  // m/s
  return min(depth, kPartingSpeed * substepSeconds - partingSoFar);
}

}  // namespace hatchery
