#pragma once
#include "model/gltf_file.h"
#include "model/skins.h"

namespace hatchery {

// Adds one mesh, with a primitive for each material, and gives its index. Joint n of the armature
// is the skin's joint n + `firstJoint`.
int addMesh(GltfFile& file, const Skins& skins, std::string_view name, uint32_t firstJoint);

}  // namespace hatchery
