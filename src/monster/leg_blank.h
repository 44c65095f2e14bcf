#pragma once
#include "geometry/mesh.h"
#include "monster/leg_mesh.h"

namespace hatchery {

// A leg model made ready to bend: upright, with normals, and cut into rings.
struct LegBlank {
  Mesh mesh;  // uv is in the model's own textures
  // For each vertex:
  std::vector<vec3> tints;
  std::vector<uint32_t> sources;  // the model's vertex whose material it has
};

// `upright` must put the model between y = 0 and 1.
[[nodiscard]] LegBlank blankOf(const LegMesh& model, const Affine& upright);

}  // namespace hatchery
