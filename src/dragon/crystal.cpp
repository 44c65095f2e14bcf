#include "dragon/crystal.h"

namespace hatchery::dragon {

Mesh buildCrystal(const HornParams& shape) {
  HornParams prism = shape;
  prism.fullness = 0.45f;
  prism.curl = 0.9f;
  prism.sides = 5;
  prism.segments = 3;
  const Mesh smooth = buildHorn(prism);
  Mesh faceted;
  for (const uint32_t corner : smooth.indices) {
    faceted.indices.push_back(static_cast<uint32_t>(faceted.vertices.size()));
    faceted.vertices.push_back(smooth.vertices[corner]);
  }
  computeNormals(faceted);
  return faceted;
}

}  // namespace hatchery::dragon
