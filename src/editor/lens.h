#pragma once
#include "stage/picking.h"

namespace hatchery {

// A camera and its picture. Places in the picture are CSS pixels from the top left corner.
struct Lens {
  Camera camera;
  vec2 size{1};

  [[nodiscard]] Ray ray(vec2 place) const {
    return rayThrough(camera, size.x / size.y, place / size);
  }
  [[nodiscard]] float depthOf(vec3 point) const { return -camera.local(point).z; }
  [[nodiscard]] float metresPerPixel(vec3 point) const {
    return 2 * camera.spread(1).y * max(depthOf(point), 1e-3f) / size.y;
  }
  [[nodiscard]] vec2 placeOf(vec3 point) const {
    return size / 2.0f + vec2(camera.local(point)) * vec2(1, -1) / metresPerPixel(point);
  }
  [[nodiscard]] vec3 towardsViewer(vec3 point) const {
    return normalizeOr(camera.position - point, kForward);
  }
  // The point under a place that is as far off as `like`.
  [[nodiscard]] vec3 pointAt(vec2 place, vec3 like) const {
    const vec2 across = (place - size / 2.0f) * vec2(1, -1) * metresPerPixel(like);
    return camera.position + camera.turn * vec3(across, -depthOf(like));
  }
};

}  // namespace hatchery
