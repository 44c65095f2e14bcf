#pragma once
#include "base/math.h"

namespace hatchery {

// A cheap hash of a lattice point, for texture work.
constexpr uint32_t latticeHash(int32_t x, int32_t y, int32_t z, uint32_t seed) {
  uint32_t bits = seed + static_cast<uint32_t>(x) * 0x8da6b343U +
                  static_cast<uint32_t>(y) * 0xd8163841U + static_cast<uint32_t>(z) * 0xcb1ab31fU;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
  return bits ^ (bits >> 16);
}

// Three independent numbers in -1..1 from one lattice hash.
inline vec3 signedTriple(uint32_t hash) {
  return vec3(hash & 1023, (hash >> 10) & 1023, (hash >> 20) & 1023) * (2.0f / 1023) - 1.0f;
}

// Perlin's gradient noise: smooth, within about -1..1, with features one unit across.
[[nodiscard]] float noise(vec3 point, uint32_t seed);

// Octaves of noise, each twice as fine and half as strong as the last. Within about -1..1.
[[nodiscard]] float layeredNoise(vec3 point, uint32_t seed, int octaves);

}  // namespace hatchery
