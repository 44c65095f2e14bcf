#pragma once
#include "creature/creature.h"

namespace hatchery {

// A hash of the creature at rest: its meshes, weights, materials, textures, skeleton and soft body.
// It is the same on every platform.
[[nodiscard]] uint64_t fingerprint(const Creature& creature);

}  // namespace hatchery
