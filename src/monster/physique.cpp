#include "monster/physique.h"

#include "monster/skulls.h"

namespace hatchery {
namespace {

// clang-format off
constexpr vec3 kProportions[] = {
  {1, 1, 1}, {0.6f, 0.6f, 1.15f}, {0.9f, 0.84f, 1.05f}, {0.86f, 0.88f, 1.1f}, {1, 0.92f, 1},
  {0.86f, 0.82f, 1}, {1, 1, 1}, {1.42f, 1.38f, 1.25f}, {1, 0.95f, 0.15f}, {1.5f, 1.5f, 1.3f},
  {1.4f, 1.4f, 1.4f}, {0.9f, 0.9f, 1},
};
// clang-format on

}  // namespace

Physique::Physique(Skull skull, float breadth, float snout)
    : cranium_(styleOf(skull).cranium * vec3(breadth, 1 / std::sqrt(breadth), 1)),
      jawLength_(snout * fromHundredths(styleOf(skull).upper[2]).z / kMouthPerHead) {}

vec3 Physique::proportionsOf(Prefab prefab) const {
  if (prefab == Prefab::Head) return cranium_;
  const vec3 usual = kProportions[static_cast<size_t>(prefab)];
  return prefab == Prefab::Mouth ? usual + kForward * (jawLength_ / 2) : usual;
}

Physique physiqueOf(Build& build) {
  return Physique([&](GeneId name) { return build[name]; });
}

}  // namespace hatchery
