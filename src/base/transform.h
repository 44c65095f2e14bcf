#pragma once
#include "base/math.h"

namespace hatchery {

inline constexpr quat kNoTurn{1, 0, 0, 0};

// A right-handed turn of `angle` radians about the unit vector `axis`.
[[nodiscard]] quat turnAbout(vec3 axis, float angle);

// The shortest turn from one unit vector to another.
[[nodiscard]] quat turnBetween(vec3 from, vec3 to);

// Turns +Z to `forward`, and +Y as near to `up` as it can. Neither need be of unit length.
[[nodiscard]] quat facing(vec3 forward, vec3 up = kUp);

// Radians. Yaw turns +Z to the left, pitch raises it, roll lifts the left side.
[[nodiscard]] quat yawPitchRoll(float yaw, float pitch, float roll = 0);

// Part of the way from one turn to another, the short way round.
[[nodiscard]] quat blend(quat from, quat to, float share);

// A linear map and then a shift, as the images of the three axes and of the origin.
struct Affine {
  vec3 x = kLeft;
  vec3 y = kUp;
  vec3 z = kForward;
  vec3 origin{0};

  [[nodiscard]] vec3 direction(vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  [[nodiscard]] vec3 point(vec3 p) const { return direction(p) + origin; }
  [[nodiscard]] float determinant() const { return dot(x, cross(y, z)); }

  // `inner` first, then this.
  [[nodiscard]] Affine operator*(const Affine& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
  }
};

// Scales along the axes, then turns, then moves to `origin`.
[[nodiscard]] Affine placed(vec3 origin, quat turn = kNoTurn, vec3 scale = vec3(1));

// Turns about the point `pivot`.
[[nodiscard]] Affine pivoted(vec3 pivot, quat turn);

[[nodiscard]] Affine inverse(const Affine& map);

// Swaps left and right.
inline constexpr Affine kMirror{.x = {-1, 0, 0}};

}  // namespace hatchery
