#include "monster/physique.h"

namespace hatchery {
namespace {

// clang-format off
constexpr SkullStyle kSkulls[] = {
  {{1.18f, 0.82f, 0.92f}, 0.7f,  0.12f, 0,     0.2f,  -27, 1.1f},   // toad
  {{1.04f, 0.74f, 1.05f}, 0.72f, 0.55f, 0.5f,  -0.7f, -22, 1.25f},  // wedge
  {{0.88f, 0.9f,  0.95f}, 0.6f,  1,     0.25f, -0.2f, -26, 1.2f},   // muzzle
  {{1,     0.86f, 0.88f}, 0.74f, 0.32f, 0,     1.5f,  -32, 1},      // bulldog
  {{0.88f, 1.12f, 0.9f},  0.82f, 0.25f, 0.25f, -0.5f, -34, 1},      // dome
};
constexpr vec3 kProportions[] = {
  {1, 1, 1}, {0.6f, 0.6f, 1.15f}, {0.9f, 0.84f, 1.05f}, {0.86f, 0.88f, 1.1f}, {1, 0.92f, 1},
  {0.86f, 0.82f, 1}, {1, 1, 1}, {1.42f, 1.38f, 1.25f}, {1.12f, 0.8f, 0.85f}, {1.5f, 1.5f, 1.3f},
  {1.4f, 1.4f, 1.4f}, {0.9f, 0.9f, 1},
};
// clang-format on

}  // namespace

Physique::Physique(Skull skull, float breadth, float snout)
    : skull_(kSkulls[static_cast<size_t>(skull)]) {
  skull_.cranium *= vec3(breadth, 1 / std::sqrt(breadth), 1);
  skull_.snout *= snout;
}

vec3 Physique::proportionsOf(Prefab prefab) const {
  if (prefab == Prefab::Head) return skull_.cranium;
  const vec3 usual = kProportions[static_cast<size_t>(prefab)];
  if (prefab != Prefab::Mouth) return usual;
  return usual * vec3(1, std::sqrt(skull_.cranium.y / skull_.cranium.x) + 0.25f * skull_.snout,
                      1 + 1.5f * skull_.snout);
}

Physique physiqueOf(Build& build) {
  return Physique([&](GeneId name) { return build[name]; });
}

}  // namespace hatchery
