#include "base/transform.h"

#include <glm/gtc/quaternion.hpp>

namespace hatchery {

quat turnAbout(vec3 axis, float angle) {
  return {portable::cos(angle / 2), axis * portable::sin(angle / 2)};
}

quat turnBetween(vec3 from, vec3 to) {
  const float alignment = 1 + dot(from, to);
  // Opposite vectors have no one shortest turn.
  if (alignment < 1e-6f) return {0, perpendicular(from)};
  return normalize(quat(alignment, cross(from, to)));
}

quat facing(vec3 forward, vec3 up) {
  const vec3 z = normalizeOr(forward, kForward);
  const vec3 across = reject(up, z);
  // Where `up` lies along `forward`, what is left of it is only rounding error.
  const vec3 y =
      dot(across, across) > 1e-9f * dot(up, up) ? normalize(reject(across, z)) : perpendicular(z);
  return normalize(glm::quat_cast(glm::mat3(cross(y, z), y, z)));
}

quat yawPitchRoll(float yaw, float pitch, float roll) {
  return turnAbout(kUp, yaw) * turnAbout(kLeft, -pitch) * turnAbout(kForward, roll);
}

quat blend(quat from, quat to, float share) {
  return normalize(from * (1 - share) + to * (dot(from, to) < 0 ? -share : share));
}

Affine placed(vec3 origin, quat turn, vec3 scale) {
  const glm::mat3 axes = glm::mat3_cast(turn);
  return {axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z, origin};
}

Affine pivoted(vec3 pivot, quat turn) { return placed(pivot - turn * pivot, turn); }

Affine inverse(const Affine& map) {
  const float scale = 1 / map.determinant();
  const vec3 a = cross(map.y, map.z) * scale;
  const vec3 b = cross(map.z, map.x) * scale;
  const vec3 c = cross(map.x, map.y) * scale;
  Affine undo{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
  undo.origin = -undo.direction(map.origin);
  return undo;
}

}  // namespace hatchery
