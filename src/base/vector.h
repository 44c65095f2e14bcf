#pragma once
#include "base/transform.h"

namespace hatchery {

// `v`, shortened if it is longer than `most`.
inline vec3 limited(vec3 v, float most) {
  const float squared = dot(v, v);
  return squared <= square(most) ? v : v * (most / std::sqrt(squared));
}

// The part of `v` along the ground.
inline vec3 level(vec3 v) { return {v.x, 0, v.z}; }

// `turn`, and then a small further turn given as its axis times its angle in radians.
inline quat twisted(quat turn, vec3 twist) { return normalize(quat(1, twist * 0.5f) * turn); }

// Near enough the axis times the angle of a turn, the short way round; exact for small ones.
inline vec3 twistOf(quat turn) { return vec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -2.f : 2.f); }

inline quat reversed(quat turn) { return {turn.w, -turn.x, -turn.y, -turn.z}; }

}  // namespace hatchery
