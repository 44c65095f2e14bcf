#pragma once
#include "geometry/mesh.h"

namespace hatchery {

// What a mesh is like once vertices at equal positions are welded.
struct Topology {
  bool isWatertight = false;  // each edge has exactly two triangles, which agree on what is outside
  int pieces = 0;
};

[[nodiscard]] Topology topologyOf(const Mesh& mesh);

// Drops all but the piece with the most vertices. Nothing is welded.
void keepLargestPiece(Mesh& mesh);

// Normals that turn away from their triangles show as black specks; these get the mesh's own.
// `isHalf` keeps those on x = 0 in that plane.
void mendNormals(Mesh& mesh, bool isHalf = false);

}  // namespace hatchery
