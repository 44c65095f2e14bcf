#pragma once
#include <initializer_list>
#include <span>
#include <vector>

#include "base/transform.h"

namespace hatchery {

// A smooth function through (x, y) keys that never overshoots them, and is level beyond the ends.
class Profile {
 public:
  Profile() = default;
  Profile(std::initializer_list<vec2> keysByRisingX);
  explicit Profile(std::span<const vec2> keysByRisingX);

  [[nodiscard]] float operator()(float x) const;

 private:
  std::vector<vec3> keys_;  // x, y, slope
};

using Path = std::vector<vec3>;

// The point `share` of the way along a path, counting its segments as equal.
[[nodiscard]] vec3 pointAlong(std::span<const vec3> path, float share);

// `count` points of the Catmull-Rom spline through `controls`.
[[nodiscard]] Path smoothPath(std::span<const vec3> controls, int count);

// The unit direction of a path at one of its points.
[[nodiscard]] vec3 tangentAt(std::span<const vec3> path, size_t point);

// A frame for each point, with +Z along the path, that twists as little as it can. The first has
// its +Y towards `up`.
[[nodiscard]] std::vector<quat> carryFrames(std::span<const vec3> path, vec3 up);

}  // namespace hatchery
