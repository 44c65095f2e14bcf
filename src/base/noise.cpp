#include "base/noise.h"

namespace hatchery {

float noise(vec3 point, uint32_t seed) {
  const vec3 cell = glm::floor(point);
  const vec3 within = point - cell;
  const glm::ivec3 base(cell);
  const auto corner = [&](int x, int y, int z) {
    return dot(signedTriple(latticeHash(base.x + x, base.y + y, base.z + z, seed)),
               within - vec3(x, y, z));
  };
  const vec3 ease = within * within * (3.0f - 2.0f * within);
  const auto edge = [&](int y, int z) { return mix(corner(0, y, z), corner(1, y, z), ease.x); };
  const auto face = [&](int z) { return mix(edge(0, z), edge(1, z), ease.y); };
  constexpr float kToUnitRange = 1.6f;
  return kToUnitRange * mix(face(0), face(1), ease.z);
}

float layeredNoise(vec3 point, uint32_t seed, int octaves) {
  float sum = 0;
  float strength = 0.8f;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * noise(point, seed + octave);
    point = point * 2.0f + 0.37f;  // the shift keeps the octaves' zeros apart
    strength /= 2;
  }
  return sum;
}

}  // namespace hatchery
