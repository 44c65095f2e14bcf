#include "stage/picking.h"

namespace hatchery {
namespace {

float crossing(vec3 a, vec3 b) { return a.x * b.y - a.y * b.x; }

// The corners are in the ray's own space, where it runs from the origin along +Z.
std::optional<float> distanceTo(vec3 a, vec3 b, vec3 c) {
  const vec3 shares{crossing(b, c), crossing(c, a), crossing(a, b)};
  const float area = shares.x + shares.y + shares.z;
  if (area == 0 || shares.x * area < 0 || shares.y * area < 0 || shares.z * area < 0) return {};
  const float distance = dot(shares, vec3(a.z, b.z, c.z)) / area;
  return distance > 0 ? std::optional(distance) : std::nullopt;
}

}  // namespace

Ray rayThrough(const Camera& camera, float aspect, vec2 place) {
  const vec2 slope = vec2(2 * place.x - 1, 1 - 2 * place.y) * camera.spread(aspect);
  return {camera.position, camera.turn * normalize(vec3(slope, -1))};
}

std::optional<Hit> firstHit(const Ray& ray, const Figure& figure) {
  const Affine toRay = inverse(placed(ray.origin, facing(ray.direction)));
  std::optional<Hit> first;
  std::vector<vec3> corners;
  for (int surface = 0; surface < static_cast<int>(figure.surfaces.size()); ++surface) {
    const Mesh& mesh = *figure.surfaces[surface].mesh;
    corners.clear();
    for (const Vertex& vertex : mesh.vertices) {
      corners.push_back(toRay.point(posedPosition(vertex, figure.pose)));
    }
    for (uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
      const uint32_t* indices = &mesh.indices[size_t{3} * triangle];
      const std::optional<float> distance =
          distanceTo(corners[indices[0]], corners[indices[1]], corners[indices[2]]);
      if (distance && (!first || *distance < first->distance)) {
        first = {*distance, surface, triangle};
      }
    }
  }
  return first;
}

}  // namespace hatchery
