#pragma once
#include "import/document.h"
#include "monster/leg_mesh.h"

namespace hatchery {

inline constexpr size_t kMostModelTriangles = 500000;

// Every triangle of the document's scene, where its nodes and skins put it, with three vertices of
// its own and no indices.
[[nodiscard]] Result<LegMesh> flattenScene(const cgltf_data& document);

}  // namespace hatchery
