#include "dragon/crystal.h"

#include <array>

namespace hatchery::dragon {

Mesh buildCrystal(const HornParams& shape) {
  constexpr float kShoulder = 0.7f;  // of its length
  // It leans back as it grows, like the spikes that it stands in for.
  const vec3 reach = normalize(shape.direction) * shape.length;
  const vec3 lean = shape.curlsTowards * shape.length;
  const std::array path{shape.root, shape.root + reach * (kShoulder / 2),
                        shape.root + reach * kShoulder + lean * 0.1f,
                        shape.root + reach + lean * 0.34f};
  const Mesh smooth = buildTube(path, {shape.curlsTowards, 6, shape.strip}, [&](float along) {
    return TubeSection{vec2(along < 1 ? shape.radius * (1.15f - 0.45f * along) : 0),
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
