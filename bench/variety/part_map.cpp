#include "part_map.h"

namespace hatchery {
namespace {

// Pixels across and down, and 1 / depth, which is linear in the picture.
using Projected = vec3;

std::vector<Projected> project(const Mesh& mesh, std::span<const Affine> pose, const Camera& camera,
                               int side) {
  const Affine toCamera = inverse(placed(camera.position, camera.turn));
  const float half = static_cast<float>(side) / 2;
  const float focal = half / portable::tan(radians(camera.fieldOfView) / 2);
  std::vector<Projected> points;
  for (const Vertex& vertex : mesh.vertices) {
    const vec3 seen = toCamera.point(posedPosition(vertex, pose));
    points.emplace_back(half - focal * seen.x / seen.z, half + focal * seen.y / seen.z,
                        -1 / seen.z);
  }
  return points;
}

float twiceArea(vec2 a, vec2 b, vec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

void fill(PartMap& map, const Part& part, Projected a, Projected b, Projected c) {
  const float area = twiceArea(a, b, c);
  const vec3 low = glm::min(a, glm::min(b, c));
  if (area == 0 || low.z <= 0) return;
  const auto side = static_cast<float>(map.side);
  const glm::ivec2 first = glm::clamp(glm::round(vec2(low)), 0.0f, side);
  const glm::ivec2 end = glm::clamp(glm::round(vec2(glm::max(a, glm::max(b, c)))), 0.0f, side);
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      const vec2 centre = vec2(x, y) + 0.5f;
      const vec3 shares =
          vec3(twiceArea(centre, b, c), twiceArea(a, centre, c), twiceArea(a, b, centre)) / area;
      if (shares.x < 0 || shares.y < 0 || shares.z < 0) continue;
      const float depth = 1 / dot(shares, vec3(a.z, b.z, c.z));
      PartPixel& pixel = map.pixels[y * map.side + x];
      if (depth < pixel.depth) pixel = {&part, depth};
    }
  }
}

}  // namespace

PartMap mapParts(const Creature& creature, std::span<const Affine> pose, const Camera& camera,
                 int side) {
  std::vector<std::vector<Projected>> projected;
  for (const Surface& surface : creature.surfaces) {
    projected.push_back(project(*surface.mesh, pose, camera, side));
  }
  PartMap map{side, std::vector<PartPixel>(static_cast<size_t>(side) * side)};
  for (const Part& part : creature.parts) {
    const std::vector<Projected>& points = projected[part.surface];
    const std::vector<uint32_t>& indices = creature.surfaces[part.surface].mesh->indices;
    for (size_t triangle = 0; triangle < part.triangleCount; ++triangle) {
      const uint32_t* corners = &indices[3 * (part.firstTriangle + triangle)];
      fill(map, part, points[corners[0]], points[corners[1]], points[corners[2]]);
    }
  }
  return map;
}

}  // namespace hatchery
