#pragma once
#include <optional>

#include "frame/frame.h"

namespace hatchery {

struct Ray {
  vec3 origin{0};
  vec3 direction = -kForward;  // of unit length

  [[nodiscard]] vec3 at(float distance) const { return origin + direction * distance; }
};

// `place` runs from (0, 0) at the top left of the picture to (1, 1) at the bottom right.
[[nodiscard]] Ray rayThrough(const Camera& camera, float aspect, vec2 place);

struct Hit {
  float distance = 0;
  int surface = 0;
  uint32_t triangle = 0;
};

// Where a ray first meets either face of any of the posed triangles.
[[nodiscard]] std::optional<Hit> firstHit(const Ray& ray, const Figure& figure);

}  // namespace hatchery
