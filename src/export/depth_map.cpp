#include "export/depth_map.h"

namespace hatchery {
namespace {

float twiceTheArea(vec2 a, vec2 b, vec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Each corner is a place in pixels, from the middle of the first, and a closeness.
void fill(DepthMap& map, glm::ivec2 size, vec3 a, vec3 b, vec3 c, bool isEye) {
  const float area = twiceTheArea(a, b, c);
  const vec3 low = glm::min(a, glm::min(b, c));
  if (area == 0 || low.z <= 0) return;
  const vec2 high = glm::max(a, glm::max(b, c));
  const glm::ivec2 first(glm::clamp(glm::ceil(vec2(low)), vec2(0), vec2(size)));
  const glm::ivec2 end(glm::clamp(high + 1.0f, vec2(0), vec2(size)));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      const vec2 at(x, y);
      const vec3 shares =
          vec3(twiceTheArea(at, b, c), twiceTheArea(a, at, c), twiceTheArea(a, b, at)) / area;
      if (shares.x < 0 || shares.y < 0 || shares.z < 0) continue;
      const float closeness = a.z + shares.y * (b.z - a.z) + shares.z * (c.z - a.z);
      DepthMap::Sample& sample = map.samples[static_cast<size_t>(y) * size.x + x];
      if (closeness > sample.closeness) sample = {closeness, isEye};
    }
  }
}

}  // namespace

DepthMap depthMapOf(const Frame& frame, int width, int height) {
  const vec2 spread = frame.camera.spread(shareOf(width, height));
  const vec2 half = vec2(width, height) / 2.0f;
  DepthMap map{.pixelSpread = spread.y / half.y};
  map.samples.resize(static_cast<size_t>(width) * height);
  std::vector<vec3> corners;
  for (const Figure& figure : frame.figures) {
    for (const Surface& surface : figure.surfaces) {
      corners.clear();
      for (const Vertex& vertex : surface.mesh->vertices) {
        const vec3 local = frame.camera.local(posedPosition(vertex, figure.pose));
        const float closeness = local.z < 0 ? -1 / local.z : 0;
        const vec2 slope = vec2(local.x, -local.y) * closeness;
        corners.emplace_back(half + slope / map.pixelSpread - 0.5f, closeness);
      }
      const std::vector<uint32_t>& indices = surface.mesh->indices;
      for (size_t at = 0; at < indices.size(); at += 3) {
        fill(map, {width, height}, corners[indices[at]], corners[indices[at + 1]],
             corners[indices[at + 2]], surface.material.isEye);
      }
    }
  }
  return map;
}

}  // namespace hatchery
