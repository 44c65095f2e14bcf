#include "dragon/crystal.h"

#include <array>

namespace hatchery::dragon {

Mesh buildCrystal(const HornParams& shape) {
  constexpr float kShoulder = 0.82f;  // of its length
  const vec3 reach = normalize(shape.direction) * shape.length;
  const std::array path{shape.root, shape.root + reach * kShoulder, shape.root + reach};
  const Mesh smooth = buildTube(path, {shape.curlsTowards, 6, shape.strip}, [&](float along) {
    return TubeSection{vec2(along < 1 ? shape.radius * (0.85f + 0.3f * along) : 0),
                       shape.influence};
  });
  Mesh faceted;
  for (const uint32_t corner : smooth.indices) {
    faceted.indices.push_back(static_cast<uint32_t>(faceted.vertices.size()));
    faceted.vertices.push_back(smooth.vertices[corner]);
  }
  computeNormals(faceted);
  return faceted;
}

}  // namespace hatchery::dragon
