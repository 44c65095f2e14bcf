#include "rig/ik.h"

namespace hatchery {

TwoBonePose reachFor(vec3 root, vec3 target, float upper, float lower, vec3 pole) {
  const vec3 axis = normalizeOr(target - root, -kUp);
  const float distance = clamp(length(target - root), std::abs(upper - lower), upper + lower);
  // The law of cosines, times the upper bone's length.
  const float along = (square(upper) + square(distance) - square(lower)) / max(2 * distance, 1e-9f);
  const float out = std::sqrt(max(0, square(upper) - square(along)));
  const vec3 side = reject(normalizeOr(pole, axis), axis);
  const vec3 bend = length(side) > 1e-3f ? normalize(side) : perpendicular(axis);
  return {root + axis * along + bend * out, root + axis * distance};
}

}  // namespace hatchery
