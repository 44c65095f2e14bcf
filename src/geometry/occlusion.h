#pragma once
#include <span>
#include <vector>

#include "base/task.h"
#include "geometry/mesh.h"

namespace hatchery {

// For each vertex of each mesh, the share of ambient light, of 255, that gets past all the meshes.
// Only surfaces in front of a vertex, from about a twelfth of `reach` to `reach` away, shade it.
[[nodiscard]] Task<std::vector<std::vector<uint8_t>>> bakeOpenness(
    std::span<const Mesh* const> meshes, float reach);

}  // namespace hatchery
